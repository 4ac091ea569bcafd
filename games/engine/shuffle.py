"""A shuffle that anyone can repeat once the seed is published."""

import hashlib
import hmac
from collections.abc import Iterable

from games.engine.cards import Card, Deck


def commitment(seed: bytes) -> str:
    return hashlib.sha256(seed).hexdigest()


def shuffled(cards: Iterable[Card], seed: bytes, label: str) -> Deck:
    """Top first."""

    def digest(card: Card) -> bytes:
        return hmac.digest(seed, f"{label}:{card}".encode(), "sha256")

    return tuple(sorted(cards, key=digest))
