"""A game's WebSocket: events out, moves in."""

import asyncio
from contextlib import ExitStack
from typing import Any

import orjson
from channels.generic.websocket import AsyncWebsocketConsumer

from accounts import tokens
from games import metrics, queries
from games.actions.moves import Attempt
from games.stream import requests
from games.stream.desk import desk
from games.stream.feed import Frame
from games.stream.handshake import SUBPROTOCOL, Admission, admit
from games.stream.hub import hub
from ligretto_site import limits, threads
from ligretto_site.api.errors import as_problem, report
from ligretto_site.api.json import Json, read_object, shallow
from ligretto_site.handler import Message, Receive, Scope, Send
from ligretto_site.problems import STATUSES, Problem, invalid, unavailable
from ligretto_site.sockets import close_code, deny

RETRY_SECONDS = 1.0
# After a frame that the rules never saw, so that a flood of those leaves time for other sockets.
PAUSE_SECONDS = 0.005


class GameStream(AsyncWebsocketConsumer):
    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Channels' own loop makes a task and a thread hop for every frame. This one needs neither,
        since events come from the hub and the database is reached through `threads`."""
        self.scope, self.base_send = scope, send
        self.game_id: str = scope["url_route"]["kwargs"]["game_id"]
        self.seat: int | None = None
        with ExitStack() as self.until_closed:
            while (message := await receive())["type"] != "websocket.disconnect":
                await self.dispatch(message)

    async def dispatch(self, message: Message) -> None:
        await getattr(self, message["type"].replace(".", "_"))(message)

    async def connect(self) -> None:
        hold, address = self.until_closed.enter_context, self.scope["client"][0]
        self.feed = hold(hub.following(self.game_id))
        try:
            limits.REQUESTS.take_here(address)
            admission = await threads.play.run(admit, self.game_id, self.scope)
            hold(limits.stream_slot(admission.viewer.user_id, address))
        except Exception as error:
            await deny(self.scope, self.base_send, as_problem(error))
            return
        self.caller, self.viewer = admission.caller, admission.viewer
        self.feed.learn_of(admission.latest)
        await self.accept(SUBPROTOCOL if SUBPROTOCOL in self.scope["subprotocols"] else None)
        if admission.snapshot:
            await self._send_json({"type": "snapshot", "game": admission.snapshot})

        hold(metrics.SOCKETS.track_inprogress())
        if self.caller:
            hold(hub.watching_token(self.caller.token_id, self._token_revoked))
        self.sending = asyncio.create_task(self._follow(admission))
        self.until_closed.callback(lambda: self.sending.cancel())

    def _token_revoked(self) -> None:
        self.sending.cancel()
        self.sending = asyncio.create_task(self.close(close_code(tokens.refused())))

    async def server_stopping(self, message: Message) -> None:
        """It queues behind the client's frames, so those have their answers by now."""
        await self.close(close_code(unavailable()))

    async def _follow(self, admission: Admission) -> None:
        cursor = admission.cursor
        while True:
            if self.feed.seq <= cursor:
                await self.feed.woken()
            if self.feed.seq <= cursor:
                await self._send_json({"type": "heartbeat", "seq": self.feed.seq})
                continue
            # What was broadcast before this socket opened may hold a name or a text since erased.
            recent = self.feed.recent_after(cursor) if cursor >= admission.latest else []
            for frame in recent or await self._stored_after(cursor):
                await self.send(frame.text)
                cursor = frame.seq
                seat_may_be_gone = admission.needs_seat and frame.type == "player_left"
                if seat_may_be_gone and (code := await self._why_not_admitted()):
                    await self.close(code)
                    return

    async def _why_not_admitted(self) -> int | None:
        """A close code, for one who has left a private lobby or been removed from it."""
        try:
            await threads.play.run(queries.visible_game, self.game_id, self.viewer)
        except Exception as error:
            return close_code(as_problem(error))
        return None

    async def _stored_after(self, cursor: int) -> list[Frame]:
        try:
            return await self.feed.stored_after(cursor)
        except Exception as error:
            report(error)
            await self._send_json({"type": "heartbeat", "seq": cursor})
            await asyncio.sleep(RETRY_SECONDS)
            return []

    async def receive(self, text_data: str | None = None, bytes_data: Any = None) -> None:
        request_id = None
        try:
            if text_data is None:
                raise invalid("frame", "Send JSON in a text frame.")
            frame = read_object(text_data, "frame")
            request_id = requests.parse_id(frame)
            answer = requests.accepted(request_id, await self._move(shallow(frame, "frame")))
        except Exception as error:
            answer = requests.refused(request_id, as_problem(error), self.feed.seq)
        await self._send_json(answer)
        if answer.get("code") in STATUSES:
            await asyncio.sleep(PAUSE_SECONDS)

    async def _move(self, frame: Json) -> int:
        round_number, move, key = requests.parse_request(frame)
        if self.caller is None:
            raise Problem("unauthenticated", "Open the socket with a token to make moves on it.")
        if self.seat is None:
            user_id = self.caller.user_id
            self.seat = await threads.play.run(queries.seat_for_moves, self.game_id, user_id)
        attempt = Attempt(self.seat, round_number, move, key)
        return (await desk.submit(self.game_id, attempt, self.caller.token_id)).seq

    async def _send_json(self, frame: Json) -> None:
        await self.send(orjson.dumps(frame).decode())
