#!/usr/bin/env python3
"""Prints each result of your clubs, for a group's chat. Needs `pip install ./clients/python`.

LIGRETTO_TOKEN=... python examples/club_results.py URL    a member's token, with the `read` scope
"""

import asyncio
import os
import sys

from ligretto_client import Ligretto


async def main(url: str) -> None:
    async with Ligretto(url, os.environ["LIGRETTO_TOKEN"]) as server:
        async for notice in server.notices():
            if notice["type"] != "club_game_ended":
                continue
            game = await server.request("GET", f"/games/{notice['game']}")
            if game["status"] == "finished":
                seats = game["seats"]
                winners = " and ".join(seats[seat]["username"] for seat in game["winners"])
                scores = ", ".join(f"{seat['username']} {seat['total']}" for seat in seats)
                print(f"{winners} won! {scores}. {url}/games/{game['id']}", flush=True)


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))
