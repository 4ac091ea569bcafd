from django.db.models import TextChoices
from typing_extensions import TypedDict


class SeekStatus(TextChoices):
    WAITING = "waiting"
    MATCHED = "matched"
    CANCELLED = "cancelled"
    EXPIRED = "expired"


class Seek(TypedDict):
    id: str
    status: SeekStatus
    game: str | None
    """Its id, once matched."""
    preset: str
    players: int
    rated: bool
    near_match: bool
    """Someone is waiting whose seek differs from this one only in `rated`."""
