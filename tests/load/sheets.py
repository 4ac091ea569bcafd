"""Score sheets at their largest, beside another game."""

import asyncio
import time
from itertools import count
from statistics import median

from websockets.asyncio.client import connect

from tests.load.probe import Client, flipping, meanwhile, timed
from tests.support.players import Site
from tests.support.sheets import Sheet

SHEETS, PHONES, ROUNDS = 20, 12, 50


def sheets(bench):
    with bench.server() as server:
        site = Site(server.url)
        flip, keeper = flipping(server, site.game(rules={"idle_seconds": None})), site.guest()
        full = [Sheet(keeper, [f"Player {n}" for n in range(PHONES)]) for _ in range(SHEETS)]
        for sheet in full:
            for number in range(1, ROUNDS + 1):
                sheet.enter(number, *[(10, 0)] * PHONES).raise_for_status()
        quiet = timed(flip, bench.seconds)
        seen, beside_streams = asyncio.run(_followed(server, full, flip, bench.seconds))

        def listing():
            client = Client(server, keeper.token)
            while True:
                yield client.send("GET", "/api/v1/me/sheets")[0]

        with meanwhile(listing, listing):
            beside_lists = timed(flip, bench.seconds)
    yield [
        (f"{SHEETS} full sheets, each on {PHONES} phones", "ms"),
        ("From a score to the last phone: median", f"{seen:.0f}"),
        ("Another game's median move: alone", f"{quiet.median:.1f}"),
        ("The same, beside 10 scores a second", f"{beside_streams.median:.1f}"),
        ("The same, beside two readers of the list", f"{beside_lists.median:.1f}"),
    ]


async def _followed(server, full, flip, seconds):
    """Each sheet gets a score every two seconds, and every phone reads every frame."""
    delays = []

    async def keep(sheet, phones, offset):
        await asyncio.sleep(offset)
        for played in count():
            began = time.perf_counter()
            await asyncio.to_thread(_correct, server, sheet, played % 40)
            await asyncio.gather(*map(_next_sheet, phones))
            delays.append(1000 * (took := time.perf_counter() - began))
            await asyncio.sleep(2 - took)

    tables = [[await _open(server, sheet) for _ in range(PHONES)] for sheet in full]
    await asyncio.gather(*(_next_sheet(phone) for phones in tables for phone in phones))
    keeping = [
        asyncio.create_task(keep(sheet, phones, 2 * number / SHEETS))
        for number, (sheet, phones) in enumerate(zip(full, tables, strict=True))
    ]
    moves = await asyncio.to_thread(timed, flip, seconds)
    for task in keeping:
        task.cancel()
    await asyncio.gather(*(phone.close() for phones in tables for phone in phones))
    return median(delays), moves


def _correct(server, sheet, played):
    body = {"scores": [{"player": 0, "played": played, "stack_left": 0}]}
    status, _ = Client(server, sheet.keeper.token).send(
        "PATCH", f"/api/v1{sheet.path}/rounds/1", body
    )
    assert status == 200


def _open(server, sheet):
    url = f"ws://127.0.0.1:{server.port}/api/v1{sheet.path}/stream?invite={sheet.invite}"
    return connect(url, proxy=None, max_queue=None)


async def _next_sheet(phone):
    while b'"type":"sheet"' not in await phone.recv(decode=False):
        pass
