"""Where moves from sockets queue. All that wait for one game share a lock and a commit."""

import asyncio
from typing import NamedTuple

from accounts import tokens
from games.actions.locking import LockedGame, locked
from games.actions.moves import Attempt, try_move
from ligretto_site import threads
from ligretto_site.api.errors import as_problem
from ligretto_site.problems import Problem

# The seq of the move, or why it was not made.
Verdict = int | Problem


class Waiting(NamedTuple):
    token_id: int
    attempt: Attempt
    verdict: asyncio.Future[Verdict]


class Desk:
    def __init__(self) -> None:
        self._queues: dict[str, list[Waiting]] = {}
        self._serving: set[asyncio.Task[None]] = set()

    def submit(self, game_id: str, token_id: int, attempt: Attempt) -> asyncio.Future[Verdict]:
        if game_id not in self._queues:
            self._queues[game_id] = []
            task = asyncio.create_task(self._serve(game_id))
            self._serving.add(task)
            task.add_done_callback(self._serving.discard)
        verdict = asyncio.get_running_loop().create_future()
        self._queues[game_id].append(Waiting(token_id, attempt, verdict))
        return verdict

    async def _serve(self, game_id: str) -> None:
        try:
            while batch := self._queues[game_id]:
                self._queues[game_id] = []
                try:
                    verdicts = await threads.play.run(_judge, game_id, batch)
                except Exception as error:
                    verdicts = [as_problem(error)] * len(batch)
                for waiting, verdict in zip(batch, verdicts, strict=True):
                    if not waiting.verdict.cancelled():
                        waiting.verdict.set_result(verdict)
        finally:
            del self._queues[game_id]


def _judge(game_id: str, batch: list[Waiting]) -> list[Verdict]:
    # A socket outlives its handshake, so its token is checked again for every move.
    valid = tokens.still_valid({waiting.token_id for waiting in batch})
    with locked(game_id) as game:
        return [
            _verdict(game, waiting.attempt) if waiting.token_id in valid else tokens.refused()
            for waiting in batch
        ]


def _verdict(game: LockedGame, attempt: Attempt) -> Verdict:
    try:
        return try_move(game, attempt).seq
    except Problem as problem:
        return problem


desk = Desk()
