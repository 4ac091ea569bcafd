"""How long requests take with a small history and with one ten times as large."""

import statistics
import time
from contextlib import ExitStack
from functools import partial

import httpx
import psycopg

from tests.load.systems import load_ours
from tests.support.server import Server

SIZES = (100_000, 1_000_000)
GAMES_A_PLAYER = 20
MOVES_A_MESSAGE = 50
PASSWORD = "only for the benchmark"


def time_requests(postgresql, folder, repeats=40):
    """For each request, its median milliseconds at each size. The sizes take turns."""
    with ExitStack() as stack:
        sites = []
        for size in SIZES:
            server = Server(
                folder / str(size),
                DATABASE_URL=postgresql.new_database(),
                LIGRETTO_RATE_LIMITS="off",
            )
            stack.enter_context(server)
            load_ours(server, 6, transport="socket", play="real")
            multiply_history(server.environment["DATABASE_URL"], size)
            sites.append(
                _requests(
                    server, stack.enter_context(httpx.Client(base_url=server.url, timeout=60))
                )
            )

        times = {name: [[] for _ in SIZES] for name in sites[0]}
        for name in times:
            for _ in range(repeats):
                for requests, taken in zip(sites, times[name], strict=True):
                    began = time.perf_counter()
                    requests[name]().raise_for_status()
                    taken.append(1000 * (time.perf_counter() - began))
    return {name: [statistics.median(taken) for taken in each] for name, each in times.items()}


def multiply_history(url, moves):
    """Copy the games just played, with players of their own, until there are this many moves."""
    with psycopg.connect(url, autocommit=True) as database:
        [played] = database.execute("SELECT count(*) FROM games_event WHERE type='move'").fetchone()
        copies = round(moves / played) - 1
        copy = partial(copy_rows, database)

        game, earlier = "substr(md5({} || n), 1, 16)", "{} - n * interval '1 hour'"
        unique = ("username", "folded_username", "skeleton", "folded_skeleton")
        name = {column: f"{column} || '-' || n" for column in unique}
        copy("accounts_user", copies // GAMES_A_PLAYER + 1, id="id + 1000 * n", **name)
        dates = {"created_at": earlier.format("created_at"), "due_at": "NULL"}
        copy("games_game", copies, id=game.format("id"), status="'finished'", **dates)
        of_game = {"game_id": game.format("game_id")}
        seat = {"game_created_at": earlier.format("game_created_at"), "game_is_over": "true"}
        seat["user_id"] = f"user_id + 1000 * (n / {GAMES_A_PLAYER} + 1)"
        copy("games_seat", copies, **seat, **of_game)
        copy("games_round", copies, started_at=earlier.format("started_at"), **of_game)
        copy("games_event", copies, at=earlier.format("at"), **of_game)
        database.execute("UPDATE games_game SET name = 'Игра ' || id")
        # Past the game's last seq, where only the admin reads them.
        chat = f"(SELECT * FROM games_event WHERE seq % {MOVES_A_MESSAGE} = 0) said"
        said = "jsonb_build_object('text', 'Хорошая игра, well played ' || md5(id::text))"
        copy(
            "games_event",
            1,
            source=chat,
            seq="seq + 1000000",
            type="'message'",
            move_type="''",
            key_hash="NULL",
            details=said,
            author_id="(SELECT user_id FROM games_seat WHERE game_id = said.game_id LIMIT 1)",
        )
        database.execute("""
            INSERT INTO games_rating (user_id, mu, sigma, rating, games)
            SELECT id, 25, 5, random() * 30, 20 FROM accounts_user
        """)
        database.execute("VACUUM ANALYZE")
        database.execute("CHECKPOINT")


def copy_rows(database, table, count, source=None, **changed):
    """Each row `count` times. A changed column is SQL, in which `n` counts the copies."""
    names = [column.name for column in database.execute(f"TABLE {table} LIMIT 0").description]
    columns = {name: changed.get(name, f'"{name}"') for name in names if name != "id"}
    columns |= {"id": changed["id"]} if "id" in changed else {}
    database.execute(
        f"INSERT INTO {table} ({', '.join(map(_quoted, columns))}) "
        f"SELECT {', '.join(columns.values())} "
        f"FROM generate_series(1, {count}) n, {source or table}"
    )


def copy_result(database, game_id):
    """Gives each game that has no result a copy of this game's. Members are whoever sits there."""
    database.execute(f"""
        INSERT INTO games_result (game_id, because, private, handicapped, season_id, struck)
        SELECT game.id, '', visibility = 'private', false, season_id, false
        FROM games_game game, games_result WHERE game_id = '{game_id}' AND status = 'finished'
        ON CONFLICT DO NOTHING;
        INSERT INTO games_place (result_id, seat_id, place, points, member_id)
        SELECT result.id, seat.id, 1 + number, total, CASE WHEN season_id > 0 THEN user_id END
        FROM games_result result JOIN games_seat seat USING (game_id)
        ON CONFLICT DO NOTHING
    """)


def _quoted(name):
    return f'"{name}"'


def _requests(server, http):
    staff = ["--noinput", "--username", "staff", "--email", "staff@example.org"]
    server.run("createsuperuser", *staff, DJANGO_SUPERUSER_PASSWORD=PASSWORD).check_returncode()
    csrf = http.get("/admin/login/").cookies["csrftoken"]
    login = {"username": "staff", "password": PASSWORD, "csrfmiddlewaretoken": csrf}
    http.post("/admin/login/", data=login)

    host, other = (
        {"Authorization": f"Bearer {http.post('/api/v1/guests').json()['token']}"} for _ in range(2)
    )
    live = f"/api/v1/games/{http.post('/api/v1/games', headers=host).json()['id']}"
    http.post(f"{live}/join", headers=other)
    http.post(f"{live}/start", headers=host)
    old = http.get("/api/v1/games?status=finished&limit=1").json()["results"][0]
    paths = {
        "a game": f"/api/v1/games/{old['id']}",
        "`?at=`": f"/api/v1/games/{old['id']}?at=60",
        "a player's list": f"/api/v1/games?player={old['seats'][0]['username']}&limit=5",
        "the leaderboard": "/api/v1/leaderboard",
        "the admin's first page": "/admin/",
        "the admin's games": "/admin/games/game/",
        "the admin's rounds": "/admin/games/round/",
        "the admin's moves": "/admin/games/moveevent/",
        "the admin's users": "/admin/accounts/user/",
        "the admin's tokens": "/admin/accounts/token/",
        # A word that is nowhere, so that each search has to look at everything.
        "a search of users": "/admin/accounts/user/?q=дурак",
        "a search of games and their players": "/admin/games/game/?q=дурак",
        "a search of chat": "/admin/games/message/?q=дурак",
    }
    flip = {"json": {"type": "flip"}, "headers": host}
    reads = {name: lambda path=path: http.get(path) for name, path in paths.items()}
    return {"a move": lambda: http.post(f"{live}/rounds/1/moves", **flip), **reads}
