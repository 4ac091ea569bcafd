"""Every error that the API gives, as an RFC 9457 problem with a stable code."""

from typing import Any

import orjson

CONFLICT = 409
# Any other code is a conflict: a sound request that the state of a game or account refuses.
STATUSES = {
    "invalid": 400,
    "unauthenticated": 401,
    "not_seated": 403,
    "not_host": 403,
    "not_found": 404,
    "method_not_allowed": 405,
    "too_large": 413,
    "unsupported_media_type": 415,
    "idempotency_key_reused": 422,
    "rate_limited": 429,
    "internal_error": 500,
    "unavailable": 503,
}


class Problem(Exception):
    """`detail` says what to do. `extra` becomes further fields of the answer."""

    def __init__(self, code: str, detail: str, **extra: Any) -> None:
        super().__init__(code, detail)
        self.code = code
        self.detail = detail
        self.extra = extra
        self.status = STATUSES.get(code, CONFLICT)

    def body(self) -> bytes:
        fields = {
            "status": self.status,
            "title": self.code.replace("_", " ").capitalize(),
            "detail": self.detail,
            "code": self.code,
            **self.extra,
        }
        return orjson.dumps(fields)

    def headers(self) -> dict[str, str]:
        headers = {"Content-Type": "application/problem+json"}
        if "retry_after" in self.extra:
            headers["Retry-After"] = str(self.extra["retry_after"])
        if self.code == "unauthenticated":
            headers["WWW-Authenticate"] = "Bearer"
        return headers

    def raw_headers(self) -> list[tuple[bytes, bytes]]:
        return [(name.encode(), value.encode()) for name, value in self.headers().items()]


def invalid(field: str, advice: str) -> Problem:
    return invalid_fields({field: [advice]})


def invalid_fields(errors: dict[str, list[str]]) -> Problem:
    field, advice = next(iter(errors.items()))
    return Problem("invalid", f"Mend `{field}`. {advice[0]}", errors=errors)


def too_large(most_bytes: int) -> Problem:
    return Problem("too_large", f"Send a body of at most {most_bytes:,} bytes.")


def rate_limited(detail: str, retry_after: int) -> Problem:
    return Problem("rate_limited", detail, retry_after=retry_after)


def mistake() -> Problem:
    return Problem("internal_error", "The server made a mistake. Please tell its operator.")


def unavailable() -> Problem:
    return Problem(
        "unavailable",
        "The server is busy, or cannot reach its database. Try again, with the same key.",
        retry_after=1,
    )
