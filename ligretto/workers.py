"""Playing a contest's deals on every core, in processes that end with the arena.

Each worker has a pipe of its own, which ends when the worker does. The workers of a
ProcessPoolExecutor share one, and the pool hangs if one of them ends in the middle of an answer.
"""

import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections import deque
from collections.abc import Generator, Iterator
from contextlib import ExitStack, contextmanager, redirect_stdout, suppress
from itertools import islice
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection, wait
from typing import cast

from ligretto.deals import Contest, Deal, batches, play_batch
from ligretto.strategy import Blunder, Strategy, name_of, watching

Answer = list[Deal] | BaseException
# Behind a slow batch, each worker plays at most this many more, whose results wait in memory.
BATCHES_AHEAD = 4


def play(contest: Contest, deals: int, cores: int | None = None) -> Generator[Deal, None, None]:
    """Plays the deals in other processes, and gives their results in order. Raises Blunder."""
    os.environ["PYTHONHASHSEED"] = "0"  # or a strategy's sets would have another order each run
    count = len(list(islice(batches(contest, deals), cores or _usable_cores())))
    # Starting the tracker unblocks Ctrl-C, so that must not be left to the first worker's start.
    resource_tracker.ensure_running()
    with ExitStack() as workers:
        with ctrl_c_blocked():  # the workers inherit the block, so only the arena acts on Ctrl-C
            pipes = [workers.enter_context(_worker(is_alone=count == 1)) for _ in range(count)]
        for answer in _answers_in_order(pipes, contest, batches(contest, deals)):
            if isinstance(answer, BaseException):
                raise answer
            yield from answer


@contextmanager
def ctrl_c_blocked() -> Iterator[None]:
    """Makes Ctrl-C wait until the block ends, in a program that has no other thread."""
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [])
    try:
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


@contextmanager
def _worker(is_alone: bool) -> Iterator[Connection]:
    """Starts a worker and gives the pipe to it. Kills the worker afterwards."""
    ours, theirs = multiprocessing.Pipe()
    process = multiprocessing.get_context("spawn").Process(target=_work, args=(theirs, is_alone))
    with ours:
        with theirs:
            process.start()
        try:
            yield ours
        finally:
            process.kill()
            process.join()


def _answers_in_order(
    idle: list[Connection], contest: Contest, unasked: Iterator[range]
) -> Iterator[Answer]:
    """Gives each batch to a worker that is idle. Raises Blunder if a worker ends."""
    most_asked = BATCHES_AHEAD * len(idle)
    asked: deque[range] = deque()
    busy: dict[Connection, range] = {}
    answers: dict[range, Answer] = {}
    try:
        while True:
            for batch in islice(unasked, min(len(idle), most_asked - len(asked))):
                idle[-1].send((contest, batch))
                busy[idle.pop()] = batch
                asked.append(batch)
            if not asked:
                return
            if asked[0] in answers:
                yield answers.pop(asked.popleft())
                continue
            for pipe in cast(list[Connection], wait(busy)):
                answers[busy.pop(pipe)] = pipe.recv()
                idle.append(pipe)
    except (EOFError, OSError):
        names = ", ".join(map(name_of, contest.strategies))
        raise Blunder(f"One of {names} has ended its process, or cannot be imported.") from None


def _work(pipe: Connection, is_alone: bool) -> None:
    """A worker's main loop. One that is alone gets the keyboard, so that it can be debugged."""
    threading.Thread(target=_end_with_the_arena, daemon=True).start()
    if is_alone:
        with suppress(OSError):  # it may have none
            sys.stdin = open(0, closefd=False)  # noqa: SIM115 - multiprocessing has closed it
    with suppress(EOFError, ConnectionError):
        while True:
            pipe.send(_answer(*pipe.recv()))


def _end_with_the_arena() -> None:
    if arena := multiprocessing.parent_process():
        arena.join()
        os._exit(1)


def _answer(contest: Contest, deals: range) -> Answer:
    strategies = list(map(Strategy, contest.strategies))
    try:
        with redirect_stdout(sys.stderr), watching(lambda: strategies):
            return play_batch(contest, strategies, deals)
    except BaseException as error:
        error.add_note(traceback.format_exc())  # pickling keeps notes, but no traceback or cause
        return error
