"""Errors as RFC 9457 problems. A subclass is all that a new code needs, in any app."""

from typing import Annotated, ClassVar, NotRequired, Unpack
from urllib.parse import quote

import orjson
from typing_extensions import TypeAliasType, TypedDict

from ligretto_site.core.shapes import Facts

CODES: dict[str, type["Problem"]] = {}
# The URL prefix under which each code has a page.
TYPES = "/api/v1/docs/problems/"

ProblemCode = TypeAliasType(
    "ProblemCode",
    Annotated[
        str,
        Facts(
            description="Stable, for programs to act on. A later release may add codes.",
            enum=lambda: sorted(CODES),
        ),
    ],
)
FieldErrors = TypeAliasType(
    "FieldErrors",
    Annotated[dict[str, list[str]], Facts(description="What is wrong with each field, by name.")],
)


FieldCodes = TypeAliasType(
    "FieldCodes",
    Annotated[dict[str, list[str]], Facts(description="A code for each sentence of `errors`.")],
)


class Particulars(TypedDict):
    errors: NotRequired[FieldErrors]
    codes: NotRequired[FieldCodes]
    limit: NotRequired[str]
    """With some `rate_limited`: what you have too many of, so that waiting may not help."""
    seq: NotRequired[int]
    """With a refused move: the game's latest event then."""
    by: NotRequired[int]
    """With `too_late`: the seat whose card got there first."""
    margin_ms: NotRequired[int]
    """With `too_late`: from that card's arrival to this one's."""
    retry_after: NotRequired[int]
    """Seconds to wait, as in the Retry-After header."""


class Summary(TypedDict):
    status: int
    title: str
    detail: str
    """What to do about it."""
    code: ProblemCode
    type: str
    """The path, on this server, of a page about the code. It is as stable as the code."""


@Facts(
    examples=[
        {
            "status": 409,
            "title": "Too late",
            "detail": "Another card got there first. Look at the piles again.",
            "code": "too_late",
            "type": f"{TYPES}too_late",
            "seq": 19,
            "by": 0,
        }
    ]
)
class ProblemView(Summary, Particulars):
    """Every error (RFC 9457)."""


class Problem(Exception):
    """An API error, whose `detail` says what to do. Most are 409s: valid, but refused by state."""

    code: ClassVar[str]
    status: ClassVar[int] = 409
    detail = ""

    def __init_subclass__(cls) -> None:
        if "code" in vars(cls):
            CODES.setdefault(cls.code, cls)

    def __init__(self, detail: str = "", **particulars: Unpack[Particulars]) -> None:
        self.detail = detail or self.detail
        self.particulars = particulars
        super().__init__(self.code, self.detail)

    def __reduce__(self) -> tuple[object, ...]:
        """Makes a problem picklable. Exception's own method would pass `args` to `__init__`."""
        return Exception.__new__, (type(self), *self.args), vars(self)

    def body(self) -> bytes:
        view: ProblemView = {
            "status": self.status,
            "title": title_of(self.code),
            "detail": self.detail,
            "code": self.code,
            "type": TYPES + quote(self.code),
            **self.particulars,
        }
        return orjson.dumps(view)

    def headers(self) -> dict[str, str]:
        headers = {"Content-Type": "application/problem+json"}
        if "retry_after" in self.particulars:
            headers["Retry-After"] = str(self.particulars["retry_after"])
        if self.status == Unauthenticated.status:
            headers["WWW-Authenticate"] = "Bearer"
        return headers

    def raw_headers(self) -> list[tuple[bytes, bytes]]:
        return [(name.encode(), value.encode()) for name, value in self.headers().items()]


class Invalid(Problem):
    code, status = "invalid", 400
    detail = "Mend the fields that `errors` names."


class Unauthenticated(Problem):
    code, status = "unauthenticated", 401
    detail = "Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token."


class Forbidden(Problem):
    code, status = "forbidden", 403
    detail = "Your account may not do that."


class NotFound(Problem):
    code, status = "not_found", 404
    detail = "There is no such thing here. Check the address."


class NoSuchRoute(NotFound):
    detail = "There is no such route. /api/v1/docs lists them all."


class MethodNotAllowed(Problem):
    code, status = "method_not_allowed", 405
    detail = "Use one of the methods in the Allow header."


class RequestTimeout(Problem):
    code, status = "request_timeout", 408
    detail = "The request took too long to arrive, and nothing was done. Send it again, whole."


class TooLarge(Problem):
    code, status = "too_large", 413
    detail = "Send a smaller body."


class UnsupportedMediaType(Problem):
    code, status = "unsupported_media_type", 415
    detail = "Send JSON, with `Content-Type: application/json`."


class KeyReused(Problem):
    code, status = "idempotency_key_reused", 422
    detail = "That key was used for another request. Give each its own."


class RateLimited(Problem):
    code, status = "rate_limited", 429
    detail = "Wait for `retry_after` seconds, then try again."


class Mistake(Problem):
    code, status = "internal_error", 500
    detail = "The server made a mistake. Please tell its operator."


class Unavailable(Problem):
    code, status = "unavailable", 503
    detail = "The server is busy, or cannot reach its database. Try again, with the same key."

    def __init__(self, detail: str = "") -> None:
        super().__init__(detail, retry_after=1)


class Maintenance(Problem):
    code, status = "maintenance", 503
    detail = "No new game can start just now: see the site's announcement. Try again later."


def title_of(code: str) -> str:
    return code.replace("_", " ").capitalize()


def invalid(field: str, advice: str, code: str = "invalid") -> Invalid:
    return invalid_fields({field: [(advice, code)]})


def invalid_fields(faults: dict[str, list[tuple[str, str]]]) -> Invalid:
    """Takes the advice and the code of each fault, by field."""
    errors = {field: [advice for advice, _ in its] for field, its in faults.items()}
    codes = {field: [code for _, code in its] for field, its in faults.items()}
    field, advice = next(iter(errors.items()))
    return Invalid(f"Mend `{field}`. {advice[0]}", errors=errors, codes=codes)


def too_large(most_bytes: int) -> TooLarge:
    return TooLarge(f"Send a body of at most {most_bytes:,} bytes.")
