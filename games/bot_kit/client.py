"""Talking to a server, through its busy spells and restarts."""

import http.client
import sys
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import orjson
from websockets.exceptions import InvalidStatus, WebSocketException
from websockets.sync.client import ClientConnection, connect

from ligretto_site.core.json import Json

SILENCE_SECONDS = 30
RETRY_SECONDS = 1
# What may go better the next time.
PASSING = (408, 429, 502, 503, 504)


class Refused(Exception):
    def __init__(self, status: int, body: bytes) -> None:
        try:
            problem = dict(orjson.loads(body))
        except (ValueError, TypeError):
            problem = {"detail": f"It answers {status}. Is it a Ligretto server?"}
        super().__init__(problem.get("detail", ""))
        self.status = status


class Unreachable(Exception):
    pass


class Client:
    def __init__(self, address: str, token: str) -> None:
        self.address = address
        self._headers = {"Authorization": f"Bearer {token}"}

    def call(self, method: str, path: str, body: Json | None = None, patience: float = 600) -> Any:
        """It has a key, so it is done once however often it is sent."""
        headers = {"Content-Type": "application/json", "Idempotency-Key": str(uuid.uuid4())}
        data = None if method == "GET" else orjson.dumps(body or {})
        request = Request(
            f"{self.address}/api/v1{path}", data, self._headers | headers, method=method
        )
        gives_up_at = time.monotonic() + patience
        while True:
            try:
                with urlopen(request, timeout=min(SILENCE_SECONDS, patience + 5)) as answer:
                    return orjson.loads(answer.read())
            except HTTPError as error:
                if error.code not in PASSING:
                    raise Refused(error.code, error.read()) from None
                why, wait = str(Refused(error.code, error.read())), _asked_wait(error.headers)
            except orjson.JSONDecodeError:
                raise Refused(200, b"") from None
            except (OSError, http.client.HTTPException) as error:
                why, wait = str(getattr(error, "reason", error)), RETRY_SECONDS
            if time.monotonic() + wait > gives_up_at:
                raise Unreachable(f"{self.address} cannot be reached: {why}")
            time.sleep(wait)

    @contextmanager
    def socket(self, path: str) -> Iterator[ClientConnection]:
        """Raises Lost if it should be opened again, and Refused if not."""
        url = f"ws{self.address.removeprefix('http')}/api/v1{path}"
        try:
            with connect(url, additional_headers=self._headers, close_timeout=1) as connection:
                yield connection
        except InvalidStatus as error:
            answer = error.response
            if answer.status_code not in PASSING:
                raise Refused(answer.status_code, bytes(answer.body or b"")) from None
            time.sleep(_asked_wait(answer.headers))
            raise Lost from None
        except (OSError, WebSocketException):
            time.sleep(RETRY_SECONDS)
            raise Lost from None


class Lost(Exception):
    pass


def _asked_wait(headers: Any) -> int:
    asked = headers.get("Retry-After", "")
    return int(asked) if asked.isdecimal() else RETRY_SECONDS


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)
