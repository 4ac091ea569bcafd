"""What every stream shares: letting a client in, its token, its pings, and stopping."""

import asyncio
import time
from collections.abc import Callable, Coroutine, Mapping
from typing import Any, TypeVar

import orjson
from django.conf import settings

from accounts import watch
from accounts.problems import DeadToken
from games.actions import metrics
from games.shapes.frames import RequestId
from games.stream import requests, site
from games.stream.handshake import SUBPROTOCOL, AnyStreamQuery, Caller, identify
from ligretto_site.api.inputs import Query
from ligretto_site.core import limits, threads
from ligretto_site.core.errors import as_problem
from ligretto_site.core.json import Json, read_object
from ligretto_site.core.problems import Unauthenticated, invalid
from ligretto_site.realtime.sockets import Socket, close_code

T = TypeVar("T")

# The pause after a frame that never reached the rules, so a flood leaves time for other sockets.
PAUSE_SECONDS = 0.005


class Stream(Socket):
    channel_layer_alias: str | None = None
    expected: type[Query] = AnyStreamQuery
    # Whether a site with a sign-up code lets a client in with no token.
    is_open_on_a_private_site = False
    pinged_at = float("-inf")

    async def let_in(self, admit: Callable[[Caller], T]) -> T | None:
        """Accepts the socket and returns `admit`'s result, or refuses it and returns None.
        `admit` runs on a thread, and raises to refuse."""

        def check() -> tuple[Caller, T]:
            caller = identify(self.scope, self.expected)
            if settings.SIGN_UP_CODE and not (caller.token or self.is_open_on_a_private_site):
                raise Unauthenticated
            return caller, admit(caller)

        hold = self.until_closed.enter_context
        try:
            with limits.charging_handshake(self.scope):
                self.caller, admission = await threads.requests.run(check)
            hold(limits.stream_slot(self.caller.user_id, self.scope["client"][0]))
        except Exception as error:
            await self.deny(as_problem(error))
            return None
        await self.accept(
            SUBPROTOCOL if SUBPROTOCOL in self.scope.get("subprotocols", ()) else None
        )
        hold(metrics.SOCKETS.track_inprogress())
        if self.caller.query.get("site"):
            self.until_it_closes(site.keep_telling(self.send_frame))
        return admission

    def keep_sending(self, work: Coroutine[Any, Any, None]) -> None:
        """Runs `work` until the socket closes, or its token is revoked."""
        sending = self.until_it_closes(work)

        def revoked() -> None:
            sending.cancel()
            self.until_it_closes(self.close(close_code(DeadToken())))

        if self.caller.token_digest:
            self.until_closed.enter_context(watch.watching(self.caller.token_digest, revoked))

    async def receive(self, text_data: str | None = None, bytes_data: Any = None) -> None:
        request_id = None
        try:
            if text_data is None:
                raise invalid("frame", "Send JSON in a text frame.")
            frame = read_object(text_data, "frame")
            request_id = requests.parse_id(frame)
            await (self._pong if requests.is_ping(frame) else self.take)(request_id, frame)
        except Exception as error:
            await self.refuse(request_id, error)

    async def take(self, request_id: RequestId, frame: Json) -> None:
        raise invalid("type", "This stream takes only pings. Make moves on a game's own.")

    async def refuse(self, request_id: RequestId, error: Exception) -> None:
        await self.send_frame(requests.refused(request_id, as_problem(error), latest=0))
        await asyncio.sleep(PAUSE_SECONDS)

    async def _pong(self, request_id: RequestId, ping: Json) -> None:
        """Answers a ping at once, whatever moves are being held."""
        await self.send_frame(requests.pong(request_id, ping))
        if time.monotonic() - self.pinged_at < 10 * PAUSE_SECONDS:
            await asyncio.sleep(PAUSE_SECONDS)
        self.pinged_at = time.monotonic()

    async def send_frame(self, frame: Mapping[str, Any]) -> None:
        await self.send_text(orjson.dumps(frame).decode())
