"""A server, as one player or as nobody."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing, asynccontextmanager
from typing import Any, Self, cast

from ligretto_client.connection import Connection
from ligretto_client.table import Table
from ligretto_client.types import Notice


class Ligretto(Connection):
    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def pages(self, path: str) -> AsyncIterator[Any]:
        """Each of a list's results, through all its pages."""
        while path:
            page = await self.request("GET", path)
            for result in page["results"]:
                yield result
            # Only its path, so that the token goes to no other address.
            path = (page.get("next") or "").partition("/api/v1")[2]

    @asynccontextmanager
    async def follow(self, game_id: str, invite: str | None = None) -> AsyncIterator[Table]:
        """A game, kept up to date. One who has no seat in a private game needs its `invite`."""
        table = Table(self, game_id, invite)
        await table.read()
        following = asyncio.create_task(table.keep_up())
        try:
            yield table
        finally:
            following.cancel()
            await asyncio.wait([following])

    async def notices(self, after: int | None = None) -> AsyncGenerator[Notice, None]:
        """Your notices after this `seq`, or from now on, once each."""

        def path() -> str:
            return "/me/stream" if after is None else f"/me/stream?after={after}"

        async with aclosing(self.frames(path)) as frames:
            async for frame in frames:
                if "at" in frame or (after is None and frame["type"] == "heartbeat"):
                    after = frame["seq"]
                if "at" in frame:
                    yield cast(Notice, frame)
