"""Waiting for an event, on the event loop."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from games.stream.hub import hub
from ligretto_site import threads
from ligretto_site.api.json import Json


async def long_poll(game_id: str, after: int, seconds: float, read: Callable[[], Json]) -> Json:
    with hub.following(game_id) as feed:
        # An event may have been committed since the view looked.
        page = await threads.play.run(read)
        feed.learn_of(page["seq"])
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while feed.seq <= after and not hub.is_stopping:
                    await feed.woken()
        if page["events"] or feed.seq == page["seq"]:
            return page
    return await threads.play.run(read)
