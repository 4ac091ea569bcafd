"""For load balancers and supervisors."""

import asyncio
import logging
import time

from django.db import Error
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.csrf import csrf_exempt

from ligretto_site.api.errors import ProblemResponse
from ligretto_site.core import storage, threads
from ligretto_site.core.loops import OnEachLoop, detach
from ligretto_site.core.problems import Unavailable

logger = logging.getLogger(__name__)

REMEMBER_SECONDS = 1.0
PATIENCE_SECONDS = 2.0


class Readiness:
    """However many ask, there is one check at a time, and its verdict stands for a moment."""

    def __init__(self) -> None:
        self._check: asyncio.Task[bool] | None = None
        self._ended_at = 0.0

    async def is_ready(self) -> bool:
        is_stale = time.monotonic() - self._ended_at >= REMEMBER_SECONDS
        if self._check is None or (self._check.done() and is_stale):
            self._check = detach(self._can_write())
        check = self._check
        if not check.done():
            await asyncio.wait([check], timeout=PATIENCE_SECONDS)
        return check.done() and check.result()

    async def _can_write(self) -> bool:
        try:
            # No request queues in this lane, so a server that is only busy is still ready.
            await threads.jobs.run(storage.check_writable)
        except (Error, OSError, Unavailable) as error:
            logger.warning("Not ready: the database cannot take a write. %s", error)
            return False
        finally:
            self._ended_at = time.monotonic()
        return True


_readiness = OnEachLoop(Readiness)


@csrf_exempt
async def healthz(request: HttpRequest) -> HttpResponse:
    """On the event loop, so it answers however the database and the threads are doing."""
    return JsonResponse({"status": "ok"})


@csrf_exempt
async def readyz(request: HttpRequest) -> HttpResponse:
    if await _readiness.here().is_ready():
        return JsonResponse({"status": "ok"})
    return ProblemResponse(Unavailable("The database cannot take a write. The log says why."))
