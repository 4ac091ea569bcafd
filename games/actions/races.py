"""Noting a play that came too late."""

from datetime import datetime, timedelta

from games.actions import storing
from games.actions.locking import LockedGame
from games.engine.cards import Card
from games.engine.errors import Refusal
from games.models import Race

MICROSECOND = timedelta(microseconds=1)
LARGEST = 2**31 - 1


def waited(game: LockedGame, arrived_at: datetime) -> int:
    return max(-LARGEST, min(LARGEST, (game.now - arrived_at) // MICROSECOND))


def lose(game: LockedGame, seat: int, card: Card, arrived_at: datetime, refusal: Refusal) -> int:
    """Returns the margin. It is written with the transaction, unless it is there already."""
    assert refusal.by is not None and refusal.pile is not None
    top = game.table.top_at(refusal.pile)
    assert top is not None
    seq, at, its_wait = _play_of(game, f"{top.colour}{card.value}", refusal.pile)
    margin = arrived_at - (at - (its_wait or 0) * MICROSECOND)
    # Across processes, the card that arrived first can be the second to get the lock.
    margin_ms = max(0, min(LARGEST, round(margin.total_seconds() * 1000)))
    if refusal.by != seat:  # nobody races themselves
        game.races.append(
            Race(
                game_id=game.id,
                seq=seq,
                winner=refusal.by,
                loser=seat,
                card=card,
                pile=refusal.pile,
                margin_ms=margin_ms,
            )
        )
    return margin_ms


def _play_of(game: LockedGame, card: str, pile: int) -> tuple[int, datetime, int | None]:
    for row in reversed(game.event_rows):
        if (row["card"], row["pile"]) == (card, pile):
            return row["seq"], row["at"], row["waited"]
    return storing.latest_play(game.id, card, pile)
