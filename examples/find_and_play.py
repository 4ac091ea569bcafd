#!/usr/bin/env python3
"""Takes an invitation, then seeks a game. Needs `pip install ./clients/python`.

python examples/find_and_play.py [--url http://127.0.0.1:8000]    then invite the name it prints
"""

import argparse
import asyncio
from contextlib import suppress

from bot import play

from ligretto_client import Ligretto, Refused


async def take_invitation(server: Ligretto) -> str:
    async for notice in server.notices(after=0):
        if notice["type"] == "invited":
            with suppress(Refused):  # the invitation has closed since
                await server.request("POST", f"/games/{notice['game']}/join")
                break
    return notice["game"]


async def seek(server: Ligretto) -> str:
    found = {"status": "expired"}
    while found["status"] != "matched":
        if found["status"] != "waiting":  # a seek can expire while the server is out of reach
            found = await server.request("POST", "/seeks", {"preset": "online"})
        found = await server.request("GET", f"/seeks/{found['id']}?wait=25")
    return found["game"]


async def main(url: str, pace: float) -> None:
    async with Ligretto(url) as server:
        guest = await server.request("POST", "/guests", {"name": "finder"})
        server.token = guest["token"]
        print(guest["user"]["username"], flush=True)
        for find in (take_invitation, seek):
            game_id = await find(server)
            print(
                f"Game {game_id} finished. Winners:", *await play(server, game_id, pace), flush=True
            )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Play one game by invitation, and one by a seek.")
    parser.add_argument("--url", default="http://127.0.0.1:8000")
    parser.add_argument("--pace", type=float, default=0.7, help="seconds between moves")
    asyncio.run(main(**vars(parser.parse_args())))
