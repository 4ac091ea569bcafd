"""How long the archive's requests take with 10,000 games, and with ten times as many."""

import statistics
import time
from contextlib import ExitStack

import psycopg

from tests.load.history import copy_result, copy_rows
from tests.load.probe import Client, flipping, meanwhile, timed
from tests.support.players import RIVALS, Site

SIZES = (10_000, 100_000)
GAMES_A_PLAYER = 5
# One player sits in a tenth of all the games.
KEEN = "keen"
READS = {
    "`player`": "/games?player=other-7",
    "`player`, twice, no match": "/games?player=other-7&player=other-8",
    "`winner`": "/games?winner=other-7",
    "`winner`, no match": "/games?winner=newcomer",
    "`status`, no match": "/games?status=cancelled",
    "`since` and `before`, no match": "/games?since=2001-01-01&before=2001-02-01",
    "`preset`": "/games?preset=tabletop",
    "`preset`, no match": "/games?preset=online",
    "`visibility=private`, no match": "/games?visibility=private",
    "`rated=true`, no match": "/games?rated=true",
    "`rated=false`": "/games?rated=false",
    "`seats`": "/games?seats=2",
    "`seats`, no match": "/games?seats=9",
    "A comparison": f"/users/{KEEN}/versus/other-10",
    "A comparison, no match": "/users/other-7/versus/other-8",
    "A search for a player": "/users?search=other-1&limit=10",
    "A search, no match": "/users?search=zz",
    "The keen player's profile": f"/users/{KEEN}",
}
OWN_READS = {
    "Their games": "/me/games",
    "Their games by `name`, no match": "/me/games?name=zz",
    "Their statistics": "/me/statistics",
}


def measure(bench, repeats=15):
    """Each request's median milliseconds at each size, and a move's beside 8 readers."""
    with ExitStack() as stack:
        servers = [stack.enter_context(bench.server()) for _ in SIZES]
        sites = [_requests(server, size) for server, size in zip(servers, SIZES, strict=True)]
        times = {name: [[] for _ in SIZES] for name in sites[0]}
        for name, taken in times.items():
            for _ in range(repeats):
                for requests, each in zip(sites, taken, strict=True):
                    began = time.perf_counter()
                    assert requests[name]()[0] < 300, name
                    each.append(1000 * (time.perf_counter() - began))
        medians = {name: list(map(statistics.median, each)) for name, each in times.items()}
        return medians, _move_beside_readers(servers[-1], bench.seconds / 2)


def _move_beside_readers(server, seconds):
    def read():
        client = Client(server)
        while True:
            for path in READS.values():
                yield client.send("GET", f"/api/v1{path}")[0]

    flip = flipping(server, Site(server.url).game(rules={"idle_seconds": None}))
    quiet = timed(flip, seconds)
    with meanwhile(*[read] * 8):
        return quiet.median, timed(flip, seconds).median


def _requests(server, games):
    site = Site(server.url)
    keen, other, newcomer = map(site.user, (KEEN, "other", "newcomer"))
    match = site.game(RIVALS, [keen, other], {"goal": {"rounds": 1}})
    match.play(1, "play R1", "play R2")
    match.abort()
    _multiply(
        server.environment["DATABASE_URL"], match.id, games, keen.user["id"], other.user["id"]
    )
    stranger, own = Client(server, newcomer.token), Client(server, keen.token)

    def reads(client, paths):
        return {name: lambda p=p: client.send("GET", f"/api/v1{p}") for name, p in paths.items()}

    new_game = {"Their new game": lambda: own.send("POST", "/api/v1/games")}
    return reads(stranger, READS) | reads(own, OWN_READS) | new_game


def _multiply(url, game_id, games, keen, other):
    players = games // GAMES_A_PLAYER
    with psycopg.connect(url, autocommit=True) as database:
        unique = ("username", "folded_username", "skeleton", "folded_skeleton")
        names = {column: f"{column} || '-' || n" for column in unique}
        source = f"(SELECT * FROM accounts_user WHERE id = {other}) one"
        copy_rows(database, "accounts_user", players, source, id="1000 + n", **names)
        game, date = "substr(md5(n::text), 1, 16)", "now() - n * interval '1 minute'"
        visibility = "CASE WHEN n % 3 = 0 THEN 'private' ELSE 'public' END"
        copy_rows(
            database, "games_game", games, id=game, created_at=date, visibility=visibility,
            set_deals="false", due_at="NULL",
        )  # fmt: skip
        first = f"CASE WHEN n % 10 = 0 THEN {keen} ELSE 1001 + (n + {players // 2}) % {players} END"
        copy_rows(
            database, "games_seat", games, game_id=game, game_created_at=date,
            user_id=f"CASE number WHEN 0 THEN {first} ELSE 1001 + (n - 1) % {players} END",
            counts="CASE WHEN n % 3 = 0 THEN 1 ELSE 2 END",
        )  # fmt: skip
        copy_result(database, game_id)
        database.execute("VACUUM ANALYZE")
