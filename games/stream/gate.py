"""What one socket may be sent of its game. That can change while the socket is open."""

import time

import orjson

from games import queries
from games.queries import Access, Viewer, public
from games.stream.topics import MAY_SHUT_OUT
from ligretto_site.core import threads
from ligretto_site.realtime.feed import Frame

# A club or a tournament can send someone away, or replace its invite, with no event in its games.
TRUSTED_SECONDS = 2.0


class Gate:
    """Checks a socket's access. `text_of` and `has_passed` raise NoSuchGame once it is lost."""

    def __init__(self, game_id: str, viewer: Viewer, access: Access) -> None:
        self._game_id, self._viewer = game_id, viewer
        self._access, self._read_at = access, time.monotonic()
        self._has_ended = access.is_over

    async def text_of(self, frame: Frame) -> str:
        if self.is_in_doubt(frame):
            await self._read_again()
        if frame.type == "message" and not self._access.may_read(frame.seq):
            return orjson.dumps(public.hidden(orjson.loads(frame.text))).decode()
        return frame.text

    async def has_passed(self, frame: Frame) -> None:
        """Rechecks access if need be. Call it after sending, so a player sees their own removal."""
        self._has_ended |= frame.type == "game_ended"
        if self._access.is_private and frame.type in MAY_SHUT_OUT and frame.seq > self._access.seq:
            await self._read_again()

    def is_in_doubt(self, frame: Frame) -> bool:
        access = self._access
        if frame.seq <= access.seq:
            return False
        is_outsider = access.is_private and not access.has_seat
        if frame.type == "message":
            return is_outsider or (self._has_ended and not access.is_over)
        return is_outsider and time.monotonic() - self._read_at > TRUSTED_SECONDS

    async def _read_again(self) -> None:
        self._access = await threads.requests.run(queries.access_to, self._game_id, self._viewer)
        self._read_at = time.monotonic()
