"""Run by test_playing.py, as person.js is: what a client for a person needs of the kit."""

import asyncio
import sys
from datetime import UTC, datetime

from ligretto_client import Ligretto, Refused, fitting_piles

FLIP = {"type": "flip"}


async def first(source, is_it):
    return await anext(each async for each in source if is_it(each))


async def main(url, token, rivals_token, game_id, redirecting):
    async with Ligretto(url, token) as server, Ligretto(url, rivals_token) as rival:
        async with server.follow(game_id) as table:
            assert table.state == "connecting"
            await first(
                table.changes(), lambda _: any(s["connected"] for s in table.presence["seats"])
            )
            assert table.state == "live"
            assert abs((table.now() - datetime.now(UTC)).total_seconds()) < 30

            # The view shows three moves at once, and takes back the one that is refused.
            moves = [table.move({"type": "play", "card": card}) for card in ("R1", "R2", "R9")]
            assert [pile["top"] for pile in table.view["round"]["piles"]] == ["R2"]
            assert (table.game["round"]["piles"], fitting_piles(table.view, "R3")) == ([], [0])
            *made, refused = await asyncio.gather(*moves, return_exceptions=True)
            assert [each["move"]["card"] for each in made] == ["R1", "R2"]
            assert (refused.status, refused.code) == (409, "card_not_available")
            assert (table.view, table.unanswered) == (table.game, [])

            # More than the server takes at once are all made, in order.
            seqs = [
                it["seq"] for it in await asyncio.gather(*[table.move(FLIP) for _ in range(80)])
            ]
            assert seqs == list(range(seqs[0], seqs[0] + 80))

            await server.request("POST", f"{table.path}/rounds/1/abort-vote")
            await rival.request("POST", f"{table.path}/rounds/1/abort-vote")
            await rival.request("POST", f"{table.path}/messages", {"text": "Again?"})
            await rival.request("POST", f"{table.path}/rematch")
            await first(table.events(until_closed=True), lambda it: it["type"] == "rematch_opened")
            assert [each["type"] async for each in table.events()][-1] == "game_ended"
            snapshot = await first(server.stream("/lobby/stream"), lambda it: "games" in it)
            assert table.game["rematch"] in [game["id"] for game in snapshot["games"]]
        later = [each["type"] async for each in table.events(until_closed=True)]
        assert "message" in later and table.state == "closed"
        assert len([each async for each in table.changes()]) == 1

    async with Ligretto(redirecting) as moved:
        [refused] = await asyncio.gather(moved.request("POST", "/games"), return_exceptions=True)
    assert isinstance(refused, Refused) and f"redirects to {url}." in refused.detail


asyncio.run(main(*sys.argv[1:]))
