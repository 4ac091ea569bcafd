"""The answers about accounts."""

from typing import Any, NotRequired

from typing_extensions import TypedDict

from accounts.scopes import Scope
from ligretto_site.core.shapes import Facts, Page, Timestamp


class User(TypedDict):
    id: int
    username: str
    guest: bool
    automated: bool
    """It is a bot account."""
    language: NotRequired[str]
    """Of your mails, once you have chosen one."""


@Facts(
    examples=[
        {"user": {"id": 1, "username": "ana", "guest": True, "automated": False}, "token": "lig_…"}
    ]
)
class SignedIn(TypedDict):
    user: User
    token: str
    """Shown only this once. It expires after 180 days unused."""


class Token(TypedDict):
    id: int
    label: str
    scopes: list[Scope]
    created_at: Timestamp
    expires_at: Timestamp
    current: bool
    """Whether this request was sent with it."""


class TokenPage(Page):
    results: list[Token]


class MadeToken(TypedDict):
    id: int
    token: str
    """Shown only this once."""
    scopes: list[Scope]


class Block(TypedDict):
    username: str
    created_at: Timestamp


class BlockPage(Page):
    results: list[Block]


class Name(TypedDict):
    username: str


class NamePage(Page):
    results: list[Name]


class EmailAddress(TypedDict):
    email: str | None
    confirmed: bool
    """Only then can it reset your password."""
    pending: str | None
    """It replaces the confirmed address once it has been confirmed itself."""


class PersonalData(TypedDict):
    exported_at: Timestamp
    username: str
    records: str
    """Where your games' records are."""
    stored: dict[str, list[dict[str, Any]]]
    """The rows of each kind, such as `seats` or `messages`."""
