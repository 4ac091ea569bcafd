"""Who is at a table now."""

from typing_extensions import TypedDict


class SeatPresence(TypedDict):
    seat: int
    connected: bool | None
    """True with a socket open, and false once the last has closed. Null for one who uses REST."""
    absent: bool
    """It has kept a started game waiting for so long that any other player may drop it."""
    round_trip_ms: int | None
    """As the server measures it."""
    held_ms: int
    """How long each of its moves is held, to level the table."""


class Presence(TypedDict):
    seats: list[SeatPresence]
    watchers: int
    absent_host: bool
    """The lobby's host has been disconnected for a minute, so any player may start it."""
