"""A game's WebSocket: events out, moves in."""

import asyncio
from collections import deque
from functools import partial
from typing import Any

import orjson

from games.play import door
from games.play.attendance import register
from games.play.turns import ClientMove
from games.problems import BY_THE_RULES
from games.shapes.events import MoveEvent
from games.shapes.frames import RequestId
from games.stream import presence, requests
from games.stream.base import PAUSE_SECONDS
from games.stream.following import TopicStream
from games.stream.gate import Gate
from games.stream.handshake import StreamQuery, admit
from games.stream.topics import games
from ligretto_site.core.asgi import Message
from ligretto_site.core.errors import as_problem
from ligretto_site.core.json import Json, shallow
from ligretto_site.core.problems import Unauthenticated, Unavailable
from ligretto_site.realtime.feed import Frame

# With this many requests unanswered, further frames are left unread until all have answers.
MOST_UNANSWERED = 16


class GameStream(TopicStream):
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
            await self.send_frame({"type": "snapshot", "game": admission.snapshot})

        self.gate = Gate(self.game_id, self.viewer, admission.access)
        self.keep_sending(
            self.follow(games.hub, self.game_id, admission.cursor, admission.access.seq)
        )
        measured = hold(register.socket(self.game_id, self.viewer.user_id))
        if self.token_digest and self.ping:
            self.until_it_closes(
                presence.measure(self.ping, measured, self.feed, admission.is_levelled)
            )
        if admission.wants_presence:
            self.until_it_closes(self._tell_presence(hold(presence.listening(self.game_id))))

    async def _tell_presence(self, listener: presence.Listener) -> None:
        while True:
            await self.send_frame({"type": "presence", **await listener.next()})

    async def server_stopping(self, message: Message) -> None:
        """Answers pending moves, then stops. The client's earlier frames are queued by now."""
        await self._keep_answering()
        await super().server_stopping(message)

    async def send_event(self, frame: Frame) -> None:
        await self.send_text(await self.gate.text_of(frame))
        await self.gate.has_passed(frame)

    async def wait_for_events(self) -> None:
        """Sends moves straight from the feed, and returns when it is woken for anything else."""
        needs_the_task = asyncio.get_running_loop().create_future()

        def pass_on() -> None:
            if needs_the_task.done():
                return
            was = self.cursor
            for frame in self.feed.recent_after(was):
                if frame.type != "move" or self.gate.is_in_doubt(frame):
                    break
                if not self.send_at_once(frame.text):
                    break
                self.cursor = frame.seq
            if self.cursor == was or self.cursor < self.feed.seq:
                needs_the_task.set_result(None)

        self.feed.callbacks.add(pass_on)
        try:
            await needs_the_task
        finally:
            self.feed.callbacks.discard(pass_on)

    async def take(self, request_id: RequestId, frame: Json) -> None:
        """Queues a move at once, without waiting for the answer to the one before."""
        round_number, move, key = requests.parse_request(shallow(frame, "frame"))
        if self.token_digest is None:
            raise Unauthenticated("Open the socket with a token to make moves on it.")
        turn = ClientMove(self.token_digest, round_number, move, key)
        await self._answer_in_turn(request_id, door.enter(self.game_id, turn))

    async def refuse(self, request_id: RequestId, error: Exception) -> None:
        verdict = asyncio.get_running_loop().create_future()
        verdict.set_exception(as_problem(error).with_traceback(None))
        await self._answer_in_turn(request_id, verdict)

    async def _answer_in_turn(self, request_id: RequestId, verdict: asyncio.Future[Any]) -> None:
        self.unanswered.append((request_id, verdict))
        verdict.add_done_callback(self._answer_at_once)
        if len(self.unanswered) >= MOST_UNANSWERED:
            await self._keep_answering()

    def _answer_at_once(self, _: object) -> None:
        """Sends ready answers in order with no task, and starts one only if sending must wait."""
        while self.answering is None and self.unanswered and self.unanswered[0][1].done():
            text, is_flood = self._answer_to(*self.unanswered[0])
            if is_flood or not self.send_at_once(text):
                self._keep_answering()
            else:
                self.unanswered.popleft()

    def _keep_answering(self) -> asyncio.Task[None]:
        self.answering = self.answering or self.start_task(self._answer_in_order())
        return self.answering

    async def _answer_in_order(self) -> None:
        while self.unanswered:
            await asyncio.wait([self.unanswered[0][1]])
            text, is_flood = self._answer_to(*self.unanswered[0])
            await self.send_text(text)
            if is_flood:
                await asyncio.sleep(PAUSE_SECONDS)
            self.unanswered.popleft()
        self.answering = None

    def _answer_to(self, request_id: RequestId, verdict: asyncio.Future[Any]) -> tuple[str, bool]:
        """Returns the answer's text, and whether it refuses a frame a client could flood with."""
        if (error := verdict.exception()) is None:
            accepted = requests.accepted(request_id, verdict.result()["seq"])
            return orjson.dumps(accepted).decode(), False
        problem = as_problem(error)
        refused = requests.refused(request_id, problem, self.feed.seq)
        is_limited = problem.code in BY_THE_RULES or isinstance(problem, Unavailable)
        return orjson.dumps(refused).decode(), not is_limited
