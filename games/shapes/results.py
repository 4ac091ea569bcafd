"""Whether a game counts."""

from typing import Literal

from typing_extensions import TypedDict

Uncounted = Literal["unfinished", "cancelled", "set_deals", "no_play", "voided", "removal"]


class GameResult(TypedDict):
    """It is settled as the game ends. Afterwards only voiding and striking change it."""

    counts: bool
    """In profiles, head to head and a club's table, as far as each may show it."""
    because: Uncounted | None
    """Why it does not. It is null for an import, which never counts."""
    struck: bool
    """An organiser has struck it from its club's table."""
