"""The queue of moves. All waiting moves share a transaction, so load makes each cheaper.

A game that is locked elsewhere, or failing, is set aside with its queue, and holds up no other.
"""

import asyncio
import time
from bisect import insort
from collections.abc import Sequence
from datetime import timedelta

from django.utils import timezone

from games.actions import metrics
from games.play import judging
from games.play.delays import Delays
from games.play.judging import Verdict
from games.play.turns import Arrival, ClientMove
from ligretto_site.core import threads
from ligretto_site.core.errors import as_problem
from ligretto_site.core.loops import OnEachLoop, detach
from ligretto_site.core.problems import Problem, Unavailable
from ligretto_site.core.queues import while_busy

MOST_GAMES_AT_ONCE = 128
# With this many games waiting, the server has more than it can do, and says so at once. A game that
# is waiting already takes further moves, so that its races stay fair.
MOST_GAMES_WAITING = 256
# A batch takes few games with only bots' turns, so a person's move never waits long behind them.
MOST_GAMES_OF_BOTS = 8
# Another process's desk releases a game's lock within moments, so a locked game is retried before
# it is given a thread to wait on.
RETRY_SECONDS = 0.001
RETRIED_FOR = timedelta(milliseconds=60)
# A game that has failed on its own stays out of the shared transactions for this long.
SUSPECT_SECONDS = 30.0


class Desk:
    def __init__(self) -> None:
        self._queues: dict[str, list[Arrival]] = {}
        self._delays = Delays(release=self._queue_after_hold)
        self._is_serving = False
        self._aside: set[str] = set()
        self._suspect_until: dict[str, float] = {}

    def queue(self, game_id: str, arrival: Arrival) -> None:
        """Queues a move or a bots' turn. Raises Unavailable if too many other games are waiting."""
        if (
            len(self._queues) - len(self._aside) >= MOST_GAMES_WAITING
            and game_id not in self._queues
        ):
            raise Unavailable
        self._queues.setdefault(game_id, []).append(arrival)
        self._serve()

    def _queue_after_hold(self, game_id: str, arrival: Arrival) -> None:
        """Requeues a held move by due time, as timers drift, but behind its seat's other moves."""
        queue = self._queues.setdefault(game_id, [])
        own = [at for at, each in enumerate(queue, 1) if each.seat == arrival.seat]
        insort(queue, arrival, lo=max(own, default=0), key=lambda each: each.at)
        self._serve()

    def _settle(self, game_id: str, queue: list[Arrival], verdicts: Sequence[Verdict]) -> None:
        for arrival, verdict in zip(queue, verdicts, strict=True):
            if verdict is None and arrival.hold is not None:
                try:
                    self._delays.keep(game_id, arrival)
                    continue
                except Problem as no_room:
                    verdict = no_room
            _answer(arrival, verdict)
            if arrival.is_paced:
                self._delays.judged(game_id, arrival)

    def _serve(self) -> None:
        if not self._is_serving:
            self._is_serving = True
            detach(self._serve_together())

    async def _serve_together(self) -> None:
        try:
            while batch := self._next_batch():
                try:
                    verdicts, failed = await threads.desk.run(judging.together, batch)
                except Exception as error:
                    problem = as_problem(error)
                    verdicts = {each: [problem] * len(queue) for each, queue in batch.items()}
                    failed = []
                for game_id, queue in batch.items():
                    if game_id in verdicts:
                        self._settle(game_id, queue, verdicts[game_id])
                    else:
                        self._set_aside(game_id, queue, has_failed=game_id in failed)
        finally:
            self._is_serving = False

    def _next_batch(self) -> dict[str, list[Arrival]]:
        of_people: list[str] = []
        of_bots: list[str] = []
        for game_id in [each for each in self._queues if each not in self._aside]:
            if self._is_suspect(game_id):
                self._set_aside(game_id, [], has_failed=True)
            else:
                (of_people if _has_a_client(self._queues[game_id]) else of_bots).append(game_id)
        # When people's moves are waiting, take just enough bots' games to keep the bots moving.
        chosen = of_people[:MOST_GAMES_AT_ONCE] + of_bots[: 2 if of_people else MOST_GAMES_OF_BOTS]
        now = timezone.now()
        for game_id in chosen:
            taken_at = None if self._delays.has_any(game_id) else now
            for arrival in self._queues[game_id]:
                arrival.taken_at = taken_at
        return {game_id: self._queues.pop(game_id) for game_id in chosen}

    def _is_suspect(self, game_id: str) -> bool:
        return game_id in self._suspect_until and time.monotonic() < self._suspect_until[game_id]

    def _set_aside(self, game_id: str, queue: list[Arrival], has_failed: bool) -> None:
        """Takes a game out of the batches to retry it. Its later moves wait behind `queue`."""
        queue = queue + self._queues.pop(game_id, [])
        if not has_failed and not _has_a_client(queue):
            # Drop the bots' turns: they are still due, and will be queued again.
            self._settle(game_id, queue, [None] * len(queue))
            return
        self._queues[game_id] = queue
        self._aside.add(game_id)
        if has_failed or timezone.now() - queue[0].at > RETRIED_FOR:
            detach(self._serve_alone(game_id))
        else:
            asyncio.get_running_loop().call_later(RETRY_SECONDS, self._take_back, game_id)

    async def _serve_alone(self, game_id: str) -> None:
        queue = self._queues.pop(game_id)
        try:
            verdicts = await while_busy(lambda: threads.requests.run(judging.alone, game_id, queue))
            self._settle(game_id, queue, verdicts)
            self._suspect_until.pop(game_id, None)
        except Exception as error:
            self._settle(game_id, queue, [as_problem(error)] * len(queue))
            now = time.monotonic()
            suspects = {each: until for each, until in self._suspect_until.items() if until > now}
            self._suspect_until = suspects | {game_id: now + SUSPECT_SECONDS}
        finally:
            self._take_back(game_id)

    def _take_back(self, game_id: str) -> None:
        self._aside.remove(game_id)
        if game_id in self._queues:
            self._serve()


def _has_a_client(queue: list[Arrival]) -> bool:
    return any(isinstance(arrival.turn, ClientMove) for arrival in queue)


def _answer(arrival: Arrival, verdict: Verdict) -> None:
    if isinstance(arrival.turn, ClientMove):
        metrics.MOVE_SECONDS.observe((timezone.now() - arrival.at).total_seconds())
        if isinstance(verdict, Problem):
            metrics.REFUSALS.labels(verdict.code).inc()
    if arrival.verdict.cancelled():
        return
    if isinstance(verdict, Exception):
        arrival.verdict.set_exception(verdict)
    else:
        arrival.verdict.set_result(verdict)


desks = OnEachLoop(Desk)
