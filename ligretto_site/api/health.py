"""Health and readiness checks, for load balancers and supervisors."""

import asyncio
import logging
import time

from django.db import Error
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.csrf import csrf_exempt

from ligretto_site.api.errors import ProblemResponse
from ligretto_site.api.short_path import on_the_loop
from ligretto_site.core import threads
from ligretto_site.core.database import storage, versions
from ligretto_site.core.loops import OnEachLoop, detach
from ligretto_site.core.problems import Unavailable

logger = logging.getLogger(__name__)

CACHED_SECONDS = 1.0
PATIENCE_SECONDS = 2.0
CANNOT_WRITE = "The database cannot take a write. The log says why."


class Readiness:
    """Runs one database check at a time, however many ask, and briefly caches the result."""

    def __init__(self) -> None:
        self._check: asyncio.Task[str | None] | None = None
        self._ended_at = 0.0

    async def fault(self) -> str | None:
        """Why the server is not ready, in words that anyone may read, or None if it is."""
        is_stale = time.monotonic() - self._ended_at >= CACHED_SECONDS
        if self._check is None or (self._check.done() and is_stale):
            self._check = detach(self._find_fault())
        check = self._check
        if not check.done():
            await asyncio.wait([check], timeout=PATIENCE_SECONDS)
        return check.result() if check.done() else CANNOT_WRITE

    async def _find_fault(self) -> str | None:
        try:
            # No request queues for this pool, so a server that is only busy is still ready.
            return await threads.jobs.run(_check_database)
        except versions.NewerDatabase as error:
            logger.warning("Not ready. %s", error)
            return "A newer release has migrated the database."
        except (Error, OSError, Unavailable) as error:
            logger.warning("Not ready: the database cannot take a write. %s", error)
            return CANNOT_WRITE
        finally:
            self._ended_at = time.monotonic()


def _check_database() -> str | None:
    storage.check_writable()
    if versions.is_behind():
        return "The database lacks migrations of this release. Run `ligretto migrate`."
    return None


_readiness = OnEachLoop(Readiness)


@on_the_loop
@csrf_exempt
async def healthz(request: HttpRequest) -> HttpResponse:
    """Reports that the process is alive. Runs on the event loop, needing no database or thread."""
    return JsonResponse({"status": "ok"})


@on_the_loop
@csrf_exempt
async def readyz(request: HttpRequest) -> HttpResponse:
    if fault := await _readiness.here().fault():
        return ProblemResponse(Unavailable(fault))
    return JsonResponse({"status": "ok"})
