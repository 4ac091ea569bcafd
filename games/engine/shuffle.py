"""A shuffle that anyone can repeat once the seed is published."""

import hashlib
import hmac
from collections.abc import Iterable
from typing import Annotated, Any

from typing_extensions import TypeAliasType

from games.engine.cards import Card, Deck


class _InHex:
    """How the schemas describe a hash."""

    def __get_pydantic_json_schema__(self, *_: Any) -> dict[str, Any]:
        return {"type": "string", "pattern": "^[0-9a-f]{64}$", "description": "32 bytes in hex."}


Hash = TypeAliasType("Hash", Annotated[str, _InHex()])


def commitment(seed: bytes) -> Hash:
    return hashlib.sha256(seed).hexdigest()


def shuffled(cards: Iterable[Card], seed: bytes, label: str) -> Deck:
    """Top first."""

    def digest(card: Card) -> bytes:
        return hmac.digest(seed, f"{label}:{card}".encode(), "sha256")

    return tuple(sorted(cards, key=digest))
