"""A stream of one board: live state with no history, such as the lobby or a score sheet."""

from collections.abc import Iterable, Mapping
from contextlib import aclosing
from typing import Any, Generic, TypeVar

from games.stream import site
from games.stream.base import Stream
from games.stream.handshake import Caller
from ligretto_site.api.inputs import Query
from ligretto_site.core.json import Json
from ligretto_site.core.site_shapes import Site
from ligretto_site.realtime.boards import Boards

T = TypeVar("T")

HEARTBEAT = {"type": "heartbeat", "seq": 0}


class BoardStream(Stream, Generic[T]):
    """Streams the board that its route's one parameter names, or `""` if the route has none."""

    boards: Boards[T]

    def admit(self, caller: Caller, name: str) -> None:
        """Raises a problem to refuse the handshake. It runs on a thread."""

    def frames(self, was: T | None, now: T) -> Iterable[Mapping[str, Any]]:
        """The frames for a new reading. Raises a problem if the caller may no longer see it."""
        raise NotImplementedError

    async def connect(self) -> None:
        [name] = self.scope["url_route"]["kwargs"].values() or [""]

        def check(caller: Caller) -> bool:
            self.admit(caller, name)
            return True

        if await self.let_in(check):
            self.keep_sending(self._show(name))

    async def _show(self, name: str) -> None:
        told = None
        async with aclosing(self.boards.follow(name)) as readings:
            async for shown in readings:
                for frame in [HEARTBEAT] if shown is None else self.frames(told, shown):
                    await self.send_frame(frame)
                told = told if shown is None else shown


class SiteStream(BoardStream[Site]):
    """Streams only the site's status, for a page that needs no other stream."""

    boards = site.boards
    expected = Query
    is_open_on_a_private_site = True

    def frames(self, was: Site | None, now: Site) -> list[Json]:
        return [{"type": "site", **now}]
