"""Waiting for an event, on the event loop."""

import asyncio
from contextlib import suppress

from ligretto_site.realtime.feed import Feed
from ligretto_site.realtime.hub import Hub


async def wait_for_news(hub: Hub, feed: Feed, after: int, seconds: float) -> None:
    """Waits until there is an event after this one, the time is up, or the server stops."""
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            while feed.seq <= after and not hub.is_stopping:
                await feed.woken()
