"""A game's WebSocket: events out, moves in."""

import asyncio
from collections import deque
from functools import partial
from typing import Any

from games.play import door
from games.play.attendance import register
from games.play.turns import ClientMove
from games.problems import BY_THE_RULES
from games.shapes.events import MoveEvent
from games.shapes.frames import NotAnEvent, RequestId
from games.stream import presence, requests
from games.stream.base import PAUSE_SECONDS, RETRY_SECONDS, Stream
from games.stream.gate import Gate
from games.stream.handshake import Admission, StreamQuery, admit
from games.stream.topics import games
from ligretto_site.core.asgi import Message
from ligretto_site.core.errors import as_problem, report
from ligretto_site.core.json import Json, shallow
from ligretto_site.core.problems import Unauthenticated
from ligretto_site.realtime.feed import Frame
from ligretto_site.realtime.sockets import close_code

# Further frames are left unread until these have their answers.
MOST_UNANSWERED = 16
SEATS_CHANGE = ("player_joined", "player_left", "player_renamed", "round_started")


class GameStream(Stream):
    expected = StreamQuery

    async def connect(self) -> None:
        hold = self.until_closed.enter_context
        self.game_id: str = self.scope["url_route"]["kwargs"]["game_id"]
        self.feed = hold(games.hub.following(self.game_id))
        self.unanswered: deque[tuple[RequestId, asyncio.Future[MoveEvent]]] = deque()
        self.answering: asyncio.Task[None] | None = None
        if (admission := await self.let_in(partial(admit, self.game_id))) is None:
            return
        self.token_digest, self.viewer = self.caller.token_digest, admission.viewer
        self.feed.learn_of(admission.access.seq)
        if admission.snapshot:
            await self._send_json({"type": "snapshot", "game": admission.snapshot})

        self.keep_sending(self._follow(admission))
        measured = hold(register.socket(self.game_id, self.viewer.user_id))
        if self.token_digest and self.ping:
            self.until_it_closes(presence.measure(self.ping, measured, admission.is_levelled))
        if admission.wants_presence:
            self.until_it_closes(self._tell_presence(hold(presence.listening(self.game_id))))

    async def _tell_presence(self, listener: presence.Listener) -> None:
        while True:
            await self._send_json({"type": "presence", **await listener.next()})

    async def server_stopping(self, message: Message) -> None:
        """It queues behind the client's frames, so those are at the door by now."""
        if self.answering:
            await self.answering
        await super().server_stopping(message)

    async def _follow(self, admission: Admission) -> None:
        cursor, gate = admission.cursor, Gate(self.game_id, self.viewer, admission.access)
        while True:
            if self.feed.seq <= cursor:
                await self.feed.woken()
            if self.feed.seq <= cursor:
                await self._send_json({"type": "heartbeat", "seq": self.feed.seq})
                continue
            # What was broadcast before this socket opened may hold a name or a text since erased.
            recent = self.feed.recent_after(cursor) if cursor >= admission.access.seq else []
            for frame in recent or await self._stored_after(cursor):
                try:
                    await self.send_text(await gate.text_of(frame))
                    await gate.has_passed(frame)
                except Exception as error:
                    await self.close(close_code(as_problem(error)))
                    return
                cursor = frame.seq
                if admission.wants_presence and frame.type in SEATS_CHANGE:
                    presence.may_have_changed([self.game_id])

    async def _stored_after(self, cursor: int) -> list[Frame]:
        try:
            return await games.hub.stored_after(self.game_id, cursor)
        except Exception as error:
            report(error)
            await self._send_json({"type": "heartbeat", "seq": cursor})
            await asyncio.sleep(RETRY_SECONDS)
            return []

    async def take(self, request_id: RequestId, frame: Json) -> None:
        """A move goes to the door at once, though the one before it has no answer yet."""
        round_number, move, key = requests.parse_request(shallow(frame, "frame"))
        if self.token_digest is None:
            raise Unauthenticated("Open the socket with a token to make moves on it.")
        turn = ClientMove(self.token_digest, round_number, move, key)
        await self._answer_in_turn(request_id, door.enter(self.game_id, turn))

    async def refuse(self, request_id: RequestId, error: Exception) -> None:
        verdict = asyncio.get_running_loop().create_future()
        verdict.set_exception(error)
        await self._answer_in_turn(request_id, verdict)

    async def _answer_in_turn(self, request_id: RequestId, verdict: asyncio.Future[Any]) -> None:
        self.unanswered.append((request_id, verdict))
        if self.answering is None or self.answering.done():
            self.answering = asyncio.create_task(self._answer_in_order())
        if len(self.unanswered) >= MOST_UNANSWERED:
            await self.answering

    async def _answer_in_order(self) -> None:
        while self.unanswered:
            request_id, verdict = self.unanswered[0]
            try:
                await self._send_json(requests.accepted(request_id, (await verdict)["seq"]))
            except Exception as error:
                problem = as_problem(error)
                await self._send_json(requests.refused(request_id, problem, self.feed.seq))
                if problem.code not in BY_THE_RULES:
                    await asyncio.sleep(PAUSE_SECONDS)
            self.unanswered.popleft()

    async def _send_json(self, frame: NotAnEvent) -> None:
        await self.send_frame(frame)
