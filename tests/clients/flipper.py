"""Run by test_live.py, as flipper.js is: it uses each of the kit's names."""

import asyncio
import json
import sys

from ligretto_client import Ligretto, Refused


async def code_of(work):
    try:
        await work
    except Refused as refusal:
        return [refusal.status, refusal.code]


async def made_of(moves):
    """The test uses up this seat's allowance too, so a move may be put off and overtaken."""
    made = []
    for move in moves:
        try:
            made.append(await move)
        except Refused as refusal:
            if refusal.code not in ("rate_limited", "unavailable"):
                raise
    return made


async def main(url, token, game_id):
    async with Ligretto(url, token) as server, Ligretto(url, "lig_dead") as dead:
        async with server.follow(game_id) as table:
            await server.request("POST", f"{table.path}/start")
            await anext(game async for game in table if game["round"])
            # It flips until the test closes its standard input.
            made, enough = [], asyncio.create_task(asyncio.to_thread(sys.stdin.read))
            while not enough.done():
                three = [table.move({"type": "flip"}) for _ in range(3)]
                made += [each["seq"] for each in await made_of(three)]
            refusals = [await code_of(table.move({"type": "call"}))]
            await server.request("POST", f"{table.path}/leave")
            events = [event["seq"] async for event in table.events()]
            [last] = [game async for game in table]
        refusals.append(await code_of(server.follow("missing").__aenter__()))
        refusals.append(await code_of(anext(dead.notices())))
        listed = [
            move["seq"] async for move in server.pages(f"{table.path}/rounds/1/moves?limit=7")
        ]
        paged = [event["seq"] async for event in server.pages(f"{table.path}/events?limit=7")]
        assert paged == list(range(1, last["seq"] + 1))
        notices = server.notices(0)
        told = (await anext(notices))["type"]
        await notices.aclose()
    print(json.dumps([made, listed, events, last, refusals, told]))


asyncio.run(main(*sys.argv[1:]))
