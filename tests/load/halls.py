"""A tournament of 256 with every page open, and a club of 500 with 10,000 games."""

import asyncio
import time
from statistics import median

import psycopg
from websockets.asyncio.client import connect

from tests.load.history import copy_result, copy_rows
from tests.load.probe import Client, flipping, meanwhile, timed
from tests.support.club import Club
from tests.support.evening import BRIEF, Evening, play_a_little
from tests.support.players import Site

ENTRANTS, TABLES_TIMED = 256, 12
MEMBERS, GAMES = 500, 10_000


def hall(bench):
    with bench.server() as server:
        site = Site(server.url)
        flip = flipping(server, site.game(rules={"idle_seconds": None}))
        quiet = timed(flip, 3).median
        opening, delays, moves = asyncio.run(_pages(server, Evening(site, ENTRANTS), flip))
        standings, mixed, opened, beside = _club(server, site, flip)
    yield [
        ("In a hall", "ms"),
        ("256 pages open at once: the last", f"{opening:.0f}"),
        ("A finished table, on the last page: median", f"{median(delays):.0f}"),
        ("The same: worst", f"{max(delays):.0f}"),
        ("A club's standings", f"{standings:.0f}"),
        ("The same, if half of the results are of sheets", f"{mixed:.0f}"),
        ("Opening a game for 500 members", f"{opened:.0f}"),
        ("Another game's median move: alone", f"{quiet:.1f}"),
        ("The same, beside the pages", f"{moves:.1f}"),
        ("The same, beside standings and notices", f"{beside:.1f}"),
    ]


async def _pages(server, evening, flip):
    url = f"ws://127.0.0.1:{server.port}/api/v1{evening.path}/stream"

    async def until(page, words):
        while words not in await page.recv(decode=False):
            pass

    async def open_page(player):
        page = await connect(url, additional_headers=player.headers, proxy=None, max_queue=None)
        await until(page, b'"type":"tournament"')
        return page

    tables, began = evening.start_heat(), time.perf_counter()
    pages = await asyncio.gather(*map(open_page, evening.players))
    opening, delays, moves = 1000 * (time.perf_counter() - began), [], []
    for table in tables[:TABLES_TIMED]:
        await asyncio.to_thread(play_a_little, table, 1)
        began, ended = time.perf_counter(), f'"game":"{table.id}","status":"finished"'.encode()
        moving = asyncio.create_task(asyncio.to_thread(timed, flip, 0.8))
        await asyncio.gather(*(until(page, ended) for page in pages))
        delays.append(1000 * (time.perf_counter() - began))
        moves += await moving
    await asyncio.gather(*(page.close() for page in pages))
    return opening, delays, median(moves)


def _club(server, site, flip):
    members = [site.guest() for _ in range(MEMBERS)]
    club = Club(members, rules=BRIEF)
    match = club.open_game(members[:4])
    match.send(0, "POST", "/start")
    play_a_little(match, 30)
    with psycopg.connect(server.environment["DATABASE_URL"], autocommit=True) as database:
        game, ids = "substr(md5(n::text), 1, 16)", [each.user["id"] for each in members]
        its = f"(SELECT * FROM {{}} WHERE {{}} = '{match.id}') one".format
        copy_rows(database, "games_game", GAMES, its("games_game", "id"), id=game)
        copy_rows(database, "games_round", GAMES, its("games_round", "game_id"), game_id=game)
        seat = {"game_id": game, "user_id": f"(ARRAY{ids})[1 + (n + 7 * number) % {MEMBERS}]"}
        copy_rows(database, "games_seat", GAMES, its("games_seat", "game_id"), **seat)
        copy_result(database, match.id)
        database.execute("VACUUM ANALYZE")

    def asking(method, suffix):
        client = Client(server, club.organiser.token)
        return lambda: client.send(method, f"/api/v1{club.path}{suffix}")

    def again(*request, pause):
        ask = asking(*request)
        while True:
            yield ask()[0]
            time.sleep(pause)

    assert sum(games for [games] in club.rows("/standings", "games")) >= 4 * GAMES
    standings = timed(asking("GET", "/standings"), 2).median
    with psycopg.connect(server.environment["DATABASE_URL"], autocommit=True) as database:
        # To a table, a sheet is a result with no game.
        database.execute("UPDATE games_result SET game_id = NULL WHERE id % 2 = 0")
        database.execute("UPDATE games_place SET seat_id = NULL WHERE result_id % 2 = 0")
        database.execute("VACUUM ANALYZE")
    mixed = timed(asking("GET", "/standings"), 2).median
    opened = timed(asking("POST", "/games"), 2, pause=0.5).median
    with meanwhile(
        lambda: again("GET", "/standings", pause=0), lambda: again("POST", "/games", pause=1)
    ):
        return standings, mixed, opened, timed(flip, 5).median
