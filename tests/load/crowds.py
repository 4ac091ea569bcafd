"""The benchmark's parts that seat a crowd. Each gives tables: a heading, and then rows."""

from contextlib import ExitStack
from statistics import median

import psycopg
from playwright.sync_api import sync_playwright
from redis import Redis

from tests.load.crowd import LONGEST_P99_MS, is_held
from tests.load.crowd import crowd as seated
from tests.load.systems import peer, run_load
from tests.support import services
from tests.support.players import Site

STEP = 100
SCALED_OUT = 600
# Tables of the same shape, with their indexes, that get only the moves, in their order.
BYTES_A_MOVE = """
    CREATE TABLE moves (LIKE games_event INCLUDING ALL);
    INSERT INTO moves SELECT * FROM games_event WHERE type = 'move' ORDER BY id;
    SELECT pg_total_relation_size('moves') / count(*),
        pg_total_relation_size('games_event') / count(*) FROM moves
"""


def _rates_of_the_peer(bench):
    with peer(bench.postgresql.new_database()) as url:
        return [run_load(url, bench.seconds, peer=True)["rate"] for _ in bench.runs("the peer")]


def crowd(bench):
    seconds = 1.5 * bench.seconds
    rates = _rates_of_the_peer(bench)
    with bench.server() as server, seated(server) as step:
        idle = step(1000, 20, idle=True)
    with bench.server() as server, seated(server) as step:
        steps = [step(STEP * round(2 * median(rates) / STEP), seconds)]
        while any(map(is_held, steps[-2:])):  # until two in a row are too many
            is_far_off = steps[-1]["judged_p99"] < LONGEST_P99_MS / 3
            steps.append(step(steps[-1]["players"] + STEP * (1 + is_far_off), seconds))
        held = max([each["players"] for each in steps if is_held(each)], default=0)
        steps.append(step(max(2 * held, steps[-1]["players"]), seconds))
        with psycopg.connect(server.environment["DATABASE_URL"]) as database:
            *copying, measuring = BYTES_A_MOVE.split(";")
            database.execute(";".join(copying))
            a_move, with_the_rest = database.execute(measuring).fetchone()
    yield [
        ("Players", "Moves due a second", "Judged", "503s", "p50, ms", "p99", "p99 of 503s", "MB"),
        *(
            [
                "" if each[name] is None else f"{each[name]:,.0f}"
                for name in (
                    "players",
                    "sent",
                    "judged",
                    "shed",
                    "judged_p50",
                    "judged_p99",
                    "shed_p99",
                    "megabytes",
                )
            ]
            for each in steps
        ),
    ]
    yield [
        ("One process", "Figure"),
        (f"Players held, with p99 under {LONGEST_P99_MS} ms", f"{held:,}"),
        ("boardgame.io's moves a second on PostgreSQL", f"{median(rates):.0f}"),
        ("Players held, against that", f"{held / median(rates):.1f}x"),
        ("Of a core, for 1,000 idle sockets with presence", f"{idle['cpu']:.1%}"),
        ("Bytes for a keyed move, with indexes", str(a_move)),
        ("The same, with its share of the other events", str(with_the_rest)),
    ]


def soak(bench):
    rate = median(_rates_of_the_peer(bench))
    with bench.server() as server, seated(server, comingAndGoing=True) as step:
        minutes = [step(bench.options.players, 55) for _ in range(bench.options.minutes)]
    yield [
        (
            f"{bench.options.players:,} players, against the peer's {rate:.0f}, in minute",
            *(str(n) for n in range(1, len(minutes) + 1)),
        ),
        ("Memory, MB", *(f"{each['megabytes']:.0f}" for each in minutes)),
        ("Without its libraries", *(f"{each['own']:.1f}" for each in minutes)),
        ("p99, ms", *(f"{each['judged_p99']:.0f}" for each in minutes)),
    ]


def workers(bench):
    redis = services.Redis().start()
    counted = services.PostgreSQL("shared_preload_libraries=pg_stat_statements")
    try:
        yield [
            (
                f"{SCALED_OUT} players",
                "CPU a move, ms",
                "Statements a second",
                "Redis commands",
                "p99, ms",
            ),
            _on_workers(bench, counted, redis, "One process, no Redis", count=1),
            _on_workers(bench, counted, redis, "Two, each game on one", count=2),
            _on_workers(bench, counted, redis, "Two, its players on both", count=2, spread=True),
        ]
    finally:
        redis.kill()
        counted.remove()


def _on_workers(bench, postgresql, redis, name, count, spread=False):
    url = postgresql.new_database()
    shared = {"DATABASE_URL": url, "REDIS_URL": redis.url if count > 1 else ""}
    with ExitStack() as stack:
        servers = [stack.enter_context(bench.server(**shared)) for _ in range(count)]
        database = stack.enter_context(psycopg.connect(url, autocommit=True))
        database.execute("CREATE EXTENSION pg_stat_statements")
        calls = "SELECT sum(calls)::float FROM pg_stat_statements WHERE toplevel"
        client = stack.enter_context(Redis.from_url(redis.url))
        seen = stack.enter_context(seated(*servers, spread=spread))(
            SCALED_OUT,
            2 * bench.seconds,
            statements=lambda: database.execute(calls).fetchone()[0],
            commands=lambda: client.info()["total_commands_processed"],
        )
    figures = (f"{seen[each]:,.0f}" for each in ("statements", "commands", "judged_p99"))
    return name, f"{1000 * seen['cpu'] / seen['judged']:.2f}", *figures


def page(bench):
    link = {"offline": False, "latency": 150, "downloadThroughput": 200_000}
    with bench.server() as server, sync_playwright() as playwright:
        match, times = Site(server.url).game(players=4, rules={"idle_seconds": None}), []
        browser = playwright.chromium.launch(executable_path=services.program("chromium"))
        tab = browser.new_page(bypass_csp=True)
        tab.add_init_script(f"localStorage['ligretto.token'] = '{match.players[0].token}'")
        tools = tab.context.new_cdp_session(tab)
        tools.send("Network.enable")
        tools.send("Network.emulateNetworkConditions", {**link, "uploadThroughput": 90_000})
        for _ in range(2):
            tab.goto("about:blank")
            tab.goto(server.url + match.path, wait_until="commit")
            is_live = "document.querySelector('main[data-connection=open]') && performance.now()"
            times.append(tab.wait_for_function(f"() => {is_live}").json_value())
    yield [
        ("A game's page, at 150 ms and 1.6 Mbit/s", "At first", "Again"),
        ("Seconds until it is live", *(f"{ms / 1000:.2f}" for ms in times)),
    ]
