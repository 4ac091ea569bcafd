"""A server, as one player or as nobody."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing, asynccontextmanager
from typing import Any, Self, cast

import httpx

from ligretto_client import connecting
from ligretto_client.connection import Connection
from ligretto_client.stream import Stream
from ligretto_client.table import Table
from ligretto_client.types import Notice


class Ligretto(Connection):
    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def pages(self, path: str) -> AsyncIterator[Any]:
        """Each of a list's results, or each of its events, through all its pages."""
        while path:
            page = await self.request("GET", path)
            for result in page["results" if "results" in page else "events"]:
                yield result
            if page.get("events") and (last := page["events"][-1]["seq"]) < page["seq"]:
                path = _resuming(path, last)
            else:  # only the path of `next`, so that the token goes to no other address
                path = (page.get("next") or "").partition("/api/v1")[2]

    @asynccontextmanager
    async def follow(self, game_id: str, invite: str | None = None) -> AsyncIterator[Table]:
        """A game, kept up to date. One who has no seat in a private game needs its `invite`."""
        table = Table(self, game_id, invite)
        await table.read()
        following = table.begin()
        try:
            yield table
        finally:
            table.close()
            await asyncio.wait([following])

    async def stream(self, path: str) -> AsyncGenerator[dict[str, Any], None]:
        """The frames of any stream, such as `/lobby/stream`, through lost connections."""
        async with aclosing(Stream(self, lambda: path).frames()) as frames:
            async for frame in frames:
                is_first_mark = frame["type"] == "heartbeat" and "after=" not in path
                if "at" in frame or is_first_mark:
                    path = _resuming(path, frame["seq"])
                yield frame

    async def notices(self, after: int | None = None) -> AsyncGenerator[Notice, None]:
        """Your notices after this `seq`, or from now on, once each."""
        path = "/me/stream" if after is None else f"/me/stream?after={after}"
        async with aclosing(self.stream(path)) as frames:
            async for frame in frames:
                if "at" in frame:
                    yield cast(Notice, frame)

    def begin_connecting(
        self, redirect_uri: str, *, scope: str = "play", client_id: str | None = None
    ) -> connecting.Connecting:
        """Send the player to `url`, and keep `secret` until they come back to `redirect_uri`."""
        app = {"redirect_uri": redirect_uri, "client_id": client_id or redirect_uri}
        return connecting.begin(self.url, app, scope)

    async def finish_connecting(self, address: str, secret: str) -> str:
        """Sets `token` from the address at which the player came back, and returns it."""
        self.token = await connecting.finish(self, address, secret)
        return self.token


def _resuming(path: str, after: int) -> str:
    return str(httpx.URL(path).copy_set_param("after", after))
