"""Where moves queue. All that wait share a transaction, so load makes each cheaper."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Coroutine
from contextvars import Context
from typing import NamedTuple

from accounts import tokens
from games import metrics
from games.actions.locking import LockedGame, locked, locked_if_free
from games.actions.moves import Attempt, try_move
from games.models import Event
from ligretto_site import limits, threads
from ligretto_site.api.errors import as_problem
from ligretto_site.problems import Problem

MOST_GAMES_AT_ONCE = 32

Verdict = Event | Problem


class Waiting(NamedTuple):
    attempt: Attempt
    # A socket outlives its handshake, so its token is checked again for every move.
    token_id: int | None
    verdict: asyncio.Future[Verdict]


# By game, in the order of arrival.
Queues = dict[str, list[Waiting]]
Verdicts = dict[str, list[Verdict]]


class Desk:
    def __init__(self) -> None:
        self._queues: Queues = {}
        self._is_serving = False
        # Games that are being judged on their own. Their later moves wait behind those.
        self._apart: set[str] = set()
        self._tasks: set[asyncio.Task[None]] = set()

    async def submit(self, game_id: str, attempt: Attempt, token_id: int | None = None) -> Event:
        """The move, once it is committed. Raises Problem if it was not made."""
        began = time.perf_counter()
        try:
            await limits.MOVES.take_on_loop(f"{game_id} {attempt.seat}")
            verdict = await self._queue(game_id, attempt, token_id)
            metrics.MOVE_SECONDS.observe(time.perf_counter() - began)
            if isinstance(verdict, Problem):
                raise verdict
        except Problem as problem:
            metrics.REFUSALS.labels(problem.code).inc()
            raise
        return verdict

    def _queue(self, game_id: str, attempt: Attempt, token_id: int | None) -> Awaitable[Verdict]:
        verdict: asyncio.Future[Verdict] = asyncio.get_running_loop().create_future()
        self._queues.setdefault(game_id, []).append(Waiting(attempt, token_id, verdict))
        if not self._is_serving:
            self._is_serving = True
            self._start(self._serve_together())
        return verdict

    def _start(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work, context=Context())  # it serves no one request
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _serve_together(self) -> None:
        try:
            while ready := [game_id for game_id in self._queues if game_id not in self._apart]:
                batch = {each: self._queues.pop(each) for each in ready[:MOST_GAMES_AT_ONCE]}
                for game_id in await _settle(threads.desk, _judge_together, batch):
                    self._queues[game_id] = batch[game_id] + self._queues.get(game_id, [])
                    self._apart.add(game_id)
                    self._start(self._serve_apart(game_id))
        finally:
            self._is_serving = False

    async def _serve_apart(self, game_id: str) -> None:
        """For a game that is locked elsewhere, or failing: it must hold up no other."""
        try:
            while queue := self._queues.pop(game_id, None):
                await _settle(threads.play, _judge_apart, {game_id: queue})
        finally:
            self._apart.remove(game_id)


async def _settle(
    pool: threads.Threads, judge: Callable[[Queues], Verdicts], batch: Queues
) -> list[str]:
    """Answer the batch's moves. Returns the games that were passed over."""
    try:
        verdicts = await pool.run(judge, batch)
    except Exception as error:
        problem = as_problem(error)
        verdicts = {game_id: [problem] * len(queue) for game_id, queue in batch.items()}
    for game_id, answers in verdicts.items():
        for waiting, verdict in zip(batch[game_id], answers, strict=True):
            if not waiting.verdict.cancelled():
                waiting.verdict.set_result(verdict)
    return [game_id for game_id in batch if game_id not in verdicts]


def _judge_together(batch: Queues) -> Verdicts:
    valid, verdicts = _valid_tokens(batch), None
    try:
        with locked_if_free(batch) as games:
            verdicts = {game.id: _judge(game, batch[game.id], valid) for game in games}
    except Exception:
        # Once a commit may have been sent, trying again could make a move twice.
        if verdicts is not None:
            raise
    return verdicts or {}


def _judge_apart(batch: Queues) -> Verdicts:
    valid = _valid_tokens(batch)
    [(game_id, queue)] = batch.items()
    with locked(game_id) as game:
        return {game_id: _judge(game, queue, valid)}


def _valid_tokens(batch: Queues) -> set[int]:
    sent_with = {waiting.token_id for queue in batch.values() for waiting in queue}
    return tokens.still_valid(set(filter(None, sent_with)))


def _judge(game: LockedGame, queue: list[Waiting], valid_tokens: set[int]) -> list[Verdict]:
    verdicts: list[Verdict] = []
    for waiting in queue:
        try:
            if waiting.token_id and waiting.token_id not in valid_tokens:
                raise tokens.refused()
            verdicts.append(try_move(game, waiting.attempt))
        except Problem as problem:
            verdicts.append(problem)
    return verdicts


desk = Desk()
