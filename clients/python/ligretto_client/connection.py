"""Requests and streams that are tried again, through cut lines, restarts and busy spells."""

import asyncio
import json
import logging
import random
import time
import uuid
from collections.abc import AsyncGenerator, Callable
from typing import Any

import httpx
from websockets.asyncio.client import connect
from websockets.exceptions import InvalidStatus, WebSocketException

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


def _refusal(status: int, body: bytes) -> Refused:
    try:
        return Refused(status, dict(json.loads(body)))
    except (ValueError, TypeError):
        return Refused(status, {})


class _Retries:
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
        else:
            error = Unreachable(
                f"{self._url} cannot be reached: {str(error) or type(error).__name__}"
            )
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
    def _headers(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.token.strip()}"} if self.token else {}

    async def request(self, method: str, path: str, body: object = None) -> Any:
        """The answer's JSON, its text if it is no JSON, or None. A write is made only once."""
        url, retries = httpx.URL(f"{self.url}/api/v1{path}"), _Retries(self.url, self.patience)
        key = {} if method.upper() == "GET" else {"Idempotency-Key": str(uuid.uuid4())}
        timeout = ANSWER_SECONDS + float(url.params.get("wait") or 0)
        while True:
            try:
                answer = await self._http.request(
                    method, url, json=body, headers=self._headers | key, timeout=timeout
                )
            except httpx.TransportError as error:
                await retries.wait_after(error)
                continue
            if not answer.is_success:
                await retries.wait_after(_refusal(answer.status_code, answer.content))
            elif answer.headers.get("Content-Type") == "application/json":
                return answer.json()
            else:
                return answer.text or None

    async def frames(self, path: Callable[[], str]) -> AsyncGenerator[dict[str, Any], None]:
        """A stream's frames. `path` is asked before each connection, and says where to resume."""
        retries = _Retries(self.url, self.patience)
        while True:
            try:
                async with connect(
                    f"ws{self.url.removeprefix('http')}/api/v1{path()}",
                    additional_headers=self._headers,
                    ping_interval=ANSWER_SECONDS / 2,
                    ping_timeout=ANSWER_SECONDS,
                    close_timeout=1,
                ) as socket:
                    retries.succeeded()
                    async for text in socket:
                        yield json.loads(text)
                # If it was closed for a dead token or a lost seat, the next handshake says so.
                await retries.wait_after(ConnectionError("the stream was closed"))
            except InvalidStatus as error:
                answer = error.response
                await retries.wait_after(_refusal(answer.status_code, bytes(answer.body or b"")))
            except (OSError, EOFError, WebSocketException) as error:
                await retries.wait_after(error)
