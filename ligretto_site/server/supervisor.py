"""Several Daphne processes on one port."""

import logging
import signal
import socket
import subprocess
import sys
import threading
import time
from collections.abc import Sequence
from contextlib import closing, suppress

from ligretto_site.server.metrics_folder import MetricsFolder

logger = logging.getLogger(__name__)

CHECK_SECONDS = 0.2
START_SECONDS = 60
# A worker that ends sooner than this is replaced after a pause, which doubles each time.
SETTLED_SECONDS = 10
SHORTEST_PAUSE, LONGEST_PAUSE = 0.5, 30.0
# Connections stay queued for a dead worker's replacement only if the pause is at most this long.
WORTH_WAITING = 2.0
# Without -P, a folder named `games` in the working directory would be imported in place of ours.
COMMAND = [sys.executable, "-P", "-m", "ligretto_site.server.worker"]


def supervise(listeners: Sequence[socket.socket]) -> None:
    stop = threading.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: stop.set())

    with closing(MetricsFolder()) as metrics:
        slots = [WorkerSlot(listener, metrics) for listener in listeners]
        while not stop.is_set():
            metrics.mend()
            for slot in slots:
                slot.keep_filled()
            stop.wait(CHECK_SECONDS)

        for slot in slots:
            slot.listener.close()
        workers = [slot.worker for slot in slots if slot.worker]
        for worker in workers:
            worker.process.terminate()
        for worker in workers:
            worker.process.wait()


class WorkerProcess:
    def __init__(self, listener: socket.socket, environment: dict[str, str]) -> None:
        self.born = time.monotonic()
        self._has_started = False
        # Over this socket pair the worker reports that it has started, and notices if we exit.
        self.line, theirs = socket.socketpair()
        with theirs:
            self.process = subprocess.Popen(
                [*COMMAND, str(listener.fileno())],
                stdin=theirs.fileno(),
                pass_fds=[listener.fileno()],
                env=environment,
            )

    def has_started(self) -> bool:
        with suppress(OSError):
            self._has_started = self._has_started or bool(self.line.recv(16, socket.MSG_DONTWAIT))
        return self._has_started


class WorkerSlot:
    """A listener and its worker. The listener outlives a worker, so its queue awaits the next."""

    def __init__(self, listener: socket.socket, metrics: MetricsFolder) -> None:
        self.listener, self._metrics = listener, metrics
        self.worker: WorkerProcess | None = None
        self._pause = self._start_at = 0.0

    def keep_filled(self) -> None:
        if self.worker:
            self._look_at(self.worker)
        if self.worker is None and time.monotonic() >= self._start_at:
            try:
                self.worker = WorkerProcess(self.listener, self._metrics.environment())
            except OSError as error:
                self._put_off(f"A worker could not start ({error})", had_started=False)

    def _look_at(self, worker: WorkerProcess) -> None:
        process, age = worker.process, time.monotonic() - worker.born
        if process.poll() is None:
            if age > START_SECONDS and not worker.has_started():
                process.kill()
            return
        had_started = worker.has_started()
        worker.line.close()
        self._metrics.forget(process.pid)
        self.worker = None
        if had_started and age > SETTLED_SECONDS:
            self._pause = 0.0
        how = "ended" if had_started else "could not start, and ended"
        self._put_off(f"Worker {process.pid} {how} with {process.returncode}", had_started)

    def _put_off(self, why: str, had_started: bool) -> None:
        logger.error("%s. Replacing it in %s s.", why, self._pause)
        if not had_started or self._pause > WORTH_WAITING:
            with suppress(OSError):
                self._stop_listening()
        self._start_at = time.monotonic() + self._pause
        self._pause = min(max(2 * self._pause, SHORTEST_PAUSE), LONGEST_PAUSE)

    def _stop_listening(self) -> None:
        """Swaps in an idle socket, so connections go to other workers, or are refused, for now."""
        old, new = self.listener, socket.socket(self.listener.family)
        options = [
            (socket.SOL_SOCKET, socket.SO_REUSEADDR),
            (socket.SOL_SOCKET, socket.SO_REUSEPORT),
        ]
        if old.family == socket.AF_INET6:
            options.append((socket.IPPROTO_IPV6, socket.IPV6_V6ONLY))
        for level, option in options:
            new.setsockopt(level, option, old.getsockopt(level, option))
        new.bind(old.getsockname())
        old.close()
        self.listener = new
