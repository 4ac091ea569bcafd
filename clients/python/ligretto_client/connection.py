"""Requests that are tried again, through cut lines, restarts and busy spells."""

import asyncio
import json
import logging
import random
import time
import uuid
from typing import Any

import httpx

logger = logging.getLogger("ligretto_client")

ANSWER_SECONDS = 10
# The statuses of what may go better the next time.
PASSING = (408, 429, 502, 503, 504)


class Refused(Exception):
    """The server said no. `problem` is all that it said, such as `by` for a lost race."""

    def __init__(self, status: int, problem: dict[str, Any]) -> None:
        self.status, self.problem = status, problem
        self.code: str = problem.get("code", "unknown")
        self.detail: str = problem.get("detail", f"It answers {status}. Is it a Ligretto server?")
        super().__init__(status, problem)

    def __str__(self) -> str:
        return f"{self.detail} ({self.code})"


class Unreachable(Exception):
    """No answer came in time. A write may or may not have been made."""


def _unreachable(url: str, error: Exception) -> Unreachable:
    return Unreachable(f"{url} cannot be reached: {str(error) or type(error).__name__}")


def refusal_of(status: int, body: bytes, location: str = "") -> Refused:
    if location:
        advice = f"It redirects to {location.partition('/api/v1')[0]}. Give the kit that address."
        return Refused(status, {"code": "redirected", "detail": advice})
    try:
        problem = dict(json.loads(body))
    except (ValueError, TypeError):
        return Refused(status, {})
    if "error_description" in problem:  # as OAuth's routes answer
        problem = {"code": problem.get("error"), "detail": problem["error_description"]}
    return Refused(status, problem)


class Retries:
    def __init__(self, url: str, patience: float) -> None:
        self._url, self._patience = url, patience
        self._failures, self._gives_up_at = 0, 0.0

    def succeeded(self) -> None:
        self._failures = 0

    async def wait_after(self, error: Exception) -> None:
        """Raises if it is not worth another try."""
        seconds = min(2, 0.05 * 2**self._failures) * random.uniform(0.5, 1.5)
        if isinstance(error, Refused):
            if error.status not in PASSING:
                raise error from None
            seconds = error.problem.get("retry_after", seconds)
        elif not isinstance(error, Unreachable):
            error = _unreachable(self._url, error)
        if not self._failures:
            self._gives_up_at = time.monotonic() + self._patience
        if time.monotonic() + seconds > self._gives_up_at:
            raise error from None
        self._failures = min(self._failures + 1, 10)
        if self._failures == 3:
            logger.warning("%s. Trying again for up to %d seconds.", error, self._patience)
        await asyncio.sleep(seconds)


class Connection:
    def __init__(self, url: str, token: str | None = None, *, patience: float = 60) -> None:
        """`patience` is for how many seconds a request or a stream is tried again."""
        self.url = url.strip().rstrip("/").removesuffix("/api/v1")
        if not self.url.startswith(("http://", "https://")):
            raise ValueError("Give the server's address, such as http://127.0.0.1:8000")
        self.token, self.patience = token, patience
        self._http = httpx.AsyncClient()

    async def close(self) -> None:
        await self._http.aclose()

    @property
    def headers(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.token.strip()}"} if self.token else {}

    async def request(
        self,
        method: str,
        path: str,
        body: object = None,
        *,
        key: str | None = None,
        patience: float | None = None,
    ) -> Any:
        """The answer's JSON, its text if it is no JSON, or None. A write is made only once.

        Give your own `key` to repeat a write safely later, such as after a restart.
        """
        url = httpx.URL(f"{self.url}/api/v1{path}")
        keyed = {} if method.upper() == "GET" else {"Idempotency-Key": key or str(uuid.uuid4())}
        retries = Retries(self.url, self.patience if patience is None else patience)
        while True:
            try:
                return await self.try_once(method, url, json=body, headers=self.headers | keyed)
            except (Refused, Unreachable) as error:
                await retries.wait_after(error)

    async def try_once(self, method: str, url: httpx.URL, **request: Any) -> Any:
        timeout = ANSWER_SECONDS + float(url.params.get("wait") or 0)
        try:
            answer = await self._http.request(method, url, **request, timeout=timeout)
        except httpx.TransportError as error:
            raise _unreachable(self.url, error) from None
        if not answer.is_success:
            raise refusal_of(answer.status_code, answer.content, answer.headers.get("Location", ""))
        is_json = answer.headers.get("Content-Type") == "application/json"
        return answer.json() if is_json else answer.text or None
