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
    """Note the race, if the card was there to be played in time. Returns the margin either way."""
    assert refusal.by is not None and refusal.pile is not None
    top = game.table.top_at(refusal.pile)
    assert top is not None
    seq, at, its_wait = _play_of(game, f"{top.colour}{card.value}", refusal.pile)
    margin = arrived_at - (at - (its_wait or 0) * MICROSECOND)
    # Across processes, the card that arrived first can be the second to get the lock.
    margin_ms = max(0, min(LARGEST, round(margin.total_seconds() * 1000)))
    if refusal.by != seat and _was_playable(game, seat, card, before=seq):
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


def _was_playable(game: LockedGame, seat: int, card: Card, before: int) -> bool:
    """Whether the seat could have played this card just before the event with that seq."""
    flips = storing.latest_flip(game.id, seat)
    others = storing.latest_change_of_cards(game.id, seat, before)
    for row in game.event_rows:  # those of this transaction are not stored yet
        is_own = row["type"] == "move" and row["seat"] == seat
        if is_own and row["move_type"] == "flip":
            flips = [(row["seq"], row["details"])]
        elif (is_own or row["type"] == "round_started") and row["seq"] < before:
            others = [(row["seq"], row["details"])]
    earlier = [each for each in (*others, *flips) if each[0] < before]
    cards = max(earlier, key=lambda each: each[0])[1]["cards"]
    if isinstance(cards, list):  # a deal has every seat's
        cards = next(each for each in cards if each["seat"] == seat)
    playable = [cards.get("stack_top"), *(slot[-1] for slot in cards["row"] if slot)]
    # A later flip covered the discard's top, so it has only come round again.
    has_flipped_since = any(seq > before for seq, _ in flips)
    return card in playable or (card == cards.get("discard_top") and not has_flipped_since)


def _play_of(game: LockedGame, card: str, pile: int) -> tuple[int, datetime, int | None]:
    for row in reversed(game.event_rows):
        if (row["card"], row["pile"]) == (card, pile):
            return row["seq"], row["at"], row["waited"]
    return storing.latest_play(game.id, card, pile)
