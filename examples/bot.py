#!/usr/bin/env python3
"""A bot on the Python kit. Needs `pip install ./clients/python`.

python examples/bot.py http://127.0.0.1:8000             opens a game, and waits for one rival
python examples/bot.py http://127.0.0.1:8000/games/ID    joins a game by its link
"""

import argparse
import asyncio
from contextlib import suppress
from urllib.parse import parse_qs, urlsplit

from ligretto_client import Ligretto, Refused, legal_moves


async def play(server: Ligretto, game_id: str, pace: float) -> list[str]:
    """Plays a game to its end, and returns the winners' names."""
    async with server.follow(game_id) as table:
        async for game in table:
            if game["you"] is None:
                raise SystemExit("The host has removed this bot.")
            with suppress(Refused):  # such as a lost race: look again, and choose again
                if game["status"] == "lobby" and game["host"] == game["you"] and game["seats"][1:]:
                    await server.request("POST", f"/games/{game_id}/start")
                elif game["status"] == "scoring":
                    await table.confirm()
                elif moves := legal_moves(game):
                    await table.move(moves[0])
                    await asyncio.sleep(pace)
    return [game["seats"][seat]["username"] for seat in game["winners"]]


async def main(link: str, pace: float, points: int) -> None:
    url = urlsplit(link)
    async with Ligretto(f"{url.scheme}://{url.netloc}") as server:
        server.token = (await server.request("POST", "/guests", {"name": "python-bot"}))["token"]
        if url.path.strip("/"):
            invite = parse_qs(url.query).get("invite", [None])[0]
            game = await server.request("POST", f"{url.path.rstrip('/')}/join", {"invite": invite})
        else:
            rules = {"shuffle_on_pickup": True, "goal": {"points": points}}
            game = await server.request("POST", "/games", {"rules": rules})
        print(f"{server.url}/games/{game['id']}", flush=True)
        print("Winners:", *await play(server, game["id"], pace))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Play Ligretto with the Python kit.")
    parser.add_argument("link", help="a server's address, or a game's link")
    parser.add_argument("--pace", type=float, default=0.7, help="seconds between moves")
    parser.add_argument("--points", type=int, default=30, help="the goal of a game that it opens")
    asyncio.run(main(**vars(parser.parse_args())))
