"""Raw HTTP error responses, for a connection that Twisted's HTTP layer no longer serves."""

import logging
from collections.abc import Callable
from http import HTTPStatus

from ligretto_site.api.headers import cors, date, request_id_for
from ligretto_site.core.problems import Problem

logger = logging.getLogger("ligretto.requests")

# A function that returns the request's header of this name, or empty bytes.
Sent = Callable[[str], bytes]


def raw_response(status: int, headers: list[tuple[bytes, bytes]], body: bytes, sent: Sent) -> bytes:
    request_id = request_id_for(sent("x-request-id"))
    logger.info("refused", extra={"fields": {"status": status, "request_id": request_id}})
    ours = {**cors(sent("origin")), "X-Request-ID": request_id, "Content-Length": len(body)}
    lines = [
        f"HTTP/1.1 {status} {HTTPStatus(status).phrase}".encode(),
        *(name + b": " + value for name, value in (*headers, date())),
        *(f"{name}: {value}".encode("latin-1") for name, value in ours.items()),
        b"Connection: close",
    ]
    return b"\r\n".join([*lines, b"", body])


def raw_problem(problem: Problem, sent: Sent) -> bytes:
    return raw_response(problem.status, problem.raw_headers(), problem.body(), sent)
