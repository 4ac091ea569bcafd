"""Waiting for an event, on the event loop."""

import asyncio

from games import queries
from games.stream.hub import hub
from ligretto_site import threads


async def wait_for_event(game_id: str, after: int, seconds: float) -> bool:
    with hub.following(game_id) as feed:
        # An event may have been committed since the view looked.
        feed.learn_of((await threads.play.run(queries.latest_seqs, [game_id]))[game_id])
        try:
            async with asyncio.timeout(seconds):
                while feed.seq <= after:
                    await feed.woken()
        except TimeoutError:
            return False
    return True
