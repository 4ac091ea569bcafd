"""Heavy computing runs in a child process at low priority, where it cannot slow a move.

The child only reads. A writer at low priority would hold locks that moves need.
"""

import asyncio
import logging
import os
import resource
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection, Pipe
from typing import Any, ParamSpec, TypeVar, cast

from django.db import close_old_connections, connections
from django.urls import get_resolver

from ligretto_site.core import threads
from ligretto_site.core.errors import as_problem
from ligretto_site.core.jobs import HOUR, Job
from ligretto_site.core.logs import request_id
from ligretto_site.core.pools import FairPool
from ligretto_site.core.problems import Problem, Unavailable

P = ParamSpec("P")
T = TypeVar("T")

logger = logging.getLogger(__name__)

CHILDREN = 2
NICENESS = 10
QUEUE_SECONDS, WORK_SECONDS = 30.0, 600.0
MOST_MEMORY = 1536 * 2**20
# Python seldom gives memory back, so a child whose peak has grown by this much is replaced.
MOST_GROWTH = 128 * 2**20
# The first child is started this long after the server, when its players have reconnected.
FIRST_CHILD_SECONDS = 15.0
START = (
    "import signal; signal.signal(signal.SIGINT, signal.SIG_IGN); "
    f"import django; django.setup(); from {__name__} import serve; serve()"
)


def offload(function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Calls a module-level function in a child process. Its arguments and result are pickled.

    Whatever the child raises arrives as a Problem. The function runs in this process instead during
    a command, or inside a transaction, whose changes a child could not see.
    """
    call = partial(function, *args, **kwargs)
    if not threads.can_release_connection():
        return call()
    with threads.releasing_connection():
        outcome = _ask_a_child(call)
    if isinstance(outcome, Problem):
        raise outcome
    return cast(T, outcome)


class Child:
    """The server's handle on one child process, which starts when it is first asked."""

    _process: subprocess.Popen[bytes] | None = None

    def ask(self, call: Callable[[], object]) -> object:
        """Runs `call` in the child and returns its outcome. If the child dies, retries once."""
        for _ in range(2):
            try:
                if self._process is None:
                    self._start()
                self._pipe.send((request_id.get(), call))
                if not self._pipe.poll(WORK_SECONDS):
                    self._stop()
                    break
                outcome, has_grown = self._pipe.recv()
            except (OSError, EOFError) as error:
                logger.warning("A child process has gone: %r", error)
                self._stop()
                continue
            if has_grown:
                self._stop()
            return outcome
        return Unavailable()

    def _start(self) -> None:
        self._pipe, theirs = Pipe()
        environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
        environment.pop("PROMETHEUS_MULTIPROC_DIR", None)  # the child would leave files there
        with theirs:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-c", START, str(theirs.fileno())],
                stdin=subprocess.PIPE,
                pass_fds=[theirs.fileno()],
                env=environment,
            )

    def _stop(self) -> None:
        if process := self._process:
            self._process = None
            self._pipe.close()
            process.kill()
            process.communicate()


_children = FairPool(Child() for _ in range(CHILDREN))


def _ask_a_child(call: Callable[[], object]) -> object:
    child = _children.borrow(deadline=time.monotonic() + QUEUE_SECONDS)
    try:
        return child.ask(call)
    finally:
        _children.give_back(child)


@Job
async def keep_a_child_ready() -> float:
    """Starts a child before anyone needs one, so that no reader waits for it to load."""
    await asyncio.sleep(FIRST_CHILD_SECONDS)
    await threads.jobs.run(offload, int)
    return HOUR


def serve() -> None:
    """The child's main loop: receives calls from the server, and sends back their outcomes."""
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    # Import every view before giving up priority, or a busy machine would take a minute over it.
    get_resolver().url_patterns  # noqa: B018
    os.nice(NICENESS)
    with suppress(ValueError, OSError):  # macOS has no such limit
        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
    database: Any = connections["default"]
    database.answer_seconds = threads.ANSWER_SECONDS
    pipe, at_first = Connection(int(sys.argv[1])), _peak_memory()
    with suppress(EOFError, OSError):
        while True:
            its_id, call = pipe.recv()
            request_id.set(its_id)
            close_old_connections()
            pipe.send((outcome_of(call), _peak_memory() - at_first > MOST_GROWTH))


def outcome_of(call: Callable[[], object]) -> object:
    """Runs `call` with database writes refused. Returns its result, or its error as a Problem."""
    try:
        with connections["default"].execute_wrapper(_refuse_writes):
            return call()
    except MemoryError:
        return Unavailable("That needs more memory than this server can spare.")
    except Exception as error:
        return as_problem(error)


def _refuse_writes(execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
    if not sql.lstrip("( \n").startswith("SELECT"):
        raise RuntimeError("An offloaded function may only read. Store its result afterwards.")
    return execute(sql, *rest)


def _end_with_the_server() -> None:
    """Kills this child when standard input closes, as it does however the server ends."""
    os.read(0, 1)
    os.kill(os.getpid(), signal.SIGKILL)


def _peak_memory() -> int:
    unit = 1 if sys.platform == "darwin" else 1024
    return unit * resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
