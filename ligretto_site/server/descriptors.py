"""File descriptors: each connection takes one."""

import logging
import resource
import time
from contextlib import suppress
from typing import Any

logger = logging.getLogger(__name__)

WANTED = 65_536
QUIET_SECONDS = 10


def allow_many() -> None:
    usual, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = WANTED if most == resource.RLIM_INFINITY else min(most, WANTED)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(usual, wanted), most))


class Shortage:
    """Watches Twisted's log, the only sign that it drops connections for lack of descriptors."""

    def __init__(self) -> None:
        self._quiet_until = 0.0

    def __call__(self, event: dict[str, Any]) -> None:
        said = f"{event.get('log_format')} {event.get('acceptError')}"
        if ("EMFILE" in said or "ENFILE" in said) and time.monotonic() >= self._quiet_until:
            self._quiet_until = time.monotonic() + QUIET_SECONDS
            logger.error(
                "Out of file descriptors, so new connections are dropped. "
                "Raise the limit of %s (`ulimit -n`, or systemd's LimitNOFILE).",
                resource.getrlimit(resource.RLIMIT_NOFILE)[0],
            )
