"""The site's live status, sent on any stream that asks for it."""

from collections.abc import Awaitable, Callable
from contextlib import aclosing

from ligretto_site import about
from ligretto_site.core.site_shapes import Site, SiteFrame
from ligretto_site.realtime.boards import Boards

boards = Boards[Site](lambda _: {"": about.site_json()}, gap=1.5)


async def keep_telling(send: Callable[[SiteFrame], Awaitable[None]]) -> None:
    async with aclosing(boards.follow("")) as changes:
        async for site in changes:
            if site:
                await send({"type": "site", **site})
