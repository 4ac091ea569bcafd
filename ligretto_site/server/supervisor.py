"""Several Daphne processes on one port."""

import logging
import os
import signal
import socket
import subprocess
import sys
import tempfile
import threading
from collections.abc import Sequence

from prometheus_client.multiprocess import mark_process_dead

logger = logging.getLogger(__name__)

CHECK_SECONDS = 0.5


def supervise(listeners: Sequence[socket.socket]) -> None:
    """A worker for each listener. Kept open here, a dead worker's queue waits for the next."""
    stop = threading.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: stop.set())

    with tempfile.TemporaryDirectory(prefix="ligretto-metrics-") as metrics:
        workers = {listener: _start(listener, metrics) for listener in listeners}
        while not stop.wait(CHECK_SECONDS):
            for listener, worker in workers.items():
                if worker.poll() is not None:
                    logger.error(
                        "Replacing worker %s, which ended with %s", worker.pid, worker.poll()
                    )
                    worker.communicate()
                    mark_process_dead(worker.pid, metrics)
                    workers[listener] = _start(listener, metrics)

        for listener, worker in workers.items():
            listener.close()
            worker.terminate()
        for worker in workers.values():
            worker.communicate()


def _start(listener: socket.socket, metrics: str) -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        # -P, or a folder named `games` where the command was run would be taken for ours.
        [sys.executable, "-P", "-m", "ligretto_site.server.worker", str(listener.fileno())],
        stdin=subprocess.PIPE,
        pass_fds=[listener.fileno()],
        env={**os.environ, "PROMETHEUS_MULTIPROC_DIR": metrics},
    )
