"""Playing a contest's deals on every core, in processes that end with the arena."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Generator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import redirect_stdout, suppress
from functools import partial
from itertools import islice

from ligretto.deals import Contest, Deal, batches, play_batch
from ligretto.strategy import Blunder, Strategy, name_of, watching


def play(contest: Contest, deals: int, cores: int | None = None) -> Generator[Deal, None, None]:
    """Plays the deals in other processes, and gives their results in order. Raises Blunder."""
    os.environ["PYTHONHASHSEED"] = "0"  # or a strategy's sets would have another order each run
    workers = len(list(islice(batches(contest, deals), cores or _usable_cores())))
    spawning, others = multiprocessing.get_context("spawn"), set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(workers, spawning, partial(_begin_working, is_alone=workers == 1))
    try:
        # Only a few batches are asked for ahead: `map` would hold them all.
        asked: deque[Future[list[Deal]]] = deque()
        for numbers in batches(contest, deals):
            asked.append(pool.submit(_play_in_a_worker, contest, numbers))
            if len(asked) > 4 * workers:
                yield from asked.popleft().result()
        for batch in asked:
            yield from batch.result()
    except BrokenProcessPool:
        names = ", ".join(map(name_of, contest.strategies))
        raise Blunder(f"One of {names} has ended its process, or cannot be imported.") from None
    finally:
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()
        pool.shutdown(cancel_futures=True)


def _begin_working(is_alone: bool) -> None:
    """A worker ends with the arena, however that ends. One that is alone can be debugged."""

    def end_with_the_arena() -> None:
        if arena := multiprocessing.parent_process():
            arena.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the arena's to act on
    threading.Thread(target=end_with_the_arena, daemon=True).start()
    if is_alone:
        with suppress(OSError):  # it may have none
            sys.stdin = open(0, closefd=False)  # noqa: SIM115 - multiprocessing has closed it


def _usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def _play_in_a_worker(contest: Contest, deals: range) -> list[Deal]:
    strategies = list(map(Strategy, contest.strategies))
    with redirect_stdout(sys.stderr), watching(lambda: strategies):
        return play_batch(contest, strategies, deals)
