"""Answers that wait on the event loop, where they hold no thread and no connection."""

from collections.abc import Awaitable, Callable

import orjson
from django.http import HttpResponse
from rest_framework.request import Request

from ligretto_site.api.errors import as_problem
from ligretto_site.api.json import Json

CAN_WAIT = "ligretto.can_wait"


def can_wait(request: Request) -> bool:
    """Only our own handler completes these answers. Django's test client, for one, does not."""
    return CAN_WAIT in request.META


class Later(HttpResponse):
    """Its body comes from `work`. It passes the middleware first, and keeps their headers."""

    def __init__(self, work: Callable[[], Awaitable[Json]], status: int = 200) -> None:
        super().__init__(status=status, content_type="application/json")
        self._work = work

    async def complete(self) -> None:
        try:
            self.content = orjson.dumps(await self._work())
        except Exception as error:
            problem = as_problem(error)
            self.content, self.status_code = problem.body(), problem.status
            for name, value in problem.headers().items():
                self[name] = value
