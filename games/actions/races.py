"""Plays that came too late: by how much, and whether they lost a race."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from games.models import Event, Race
from games.queries.public import row_of
from ligretto_site.core.problems import Problem

MICROSECOND = timedelta(microseconds=1)
LARGEST = 2**31 - 1

# For each late play: the play that beat it, the loser's last flip, and the last other change of the
# loser's cards before they were beaten, which may be the deal.
_EVIDENCE = """
    WITH late (number, game, seat, card, pile, through) AS (VALUES {values}),
    beaten AS (
        SELECT late.*, (
            SELECT seq FROM games_event WHERE game_id = late.game AND move_type <> 'flip'
            AND seq <= late.through AND card = late.card AND pile = late.pile
            ORDER BY seq DESC LIMIT 1
        ) AS seq FROM late
    ),
    wanted (number, game, beaten_at, seq) AS (
        SELECT number, game, seq, seq FROM beaten
        UNION ALL SELECT number, game, seq, (
            SELECT seq FROM games_event WHERE game_id = beaten.game AND move_type = 'flip'
            AND seat = beaten.seat AND seq <= beaten.through ORDER BY seq DESC LIMIT 1
        ) FROM beaten
        UNION ALL SELECT number, game, seq, (
            SELECT seq FROM games_event WHERE game_id = beaten.game AND move_type <> 'flip'
            AND (type = 'round_started' OR type = 'move' AND seat = beaten.seat)
            AND seq < beaten.seq ORDER BY seq DESC LIMIT 1
        ) FROM beaten
    )
    SELECT number, beaten_at, id, found.seq, at, waited, details, row_cards, stack_top, discard_top
    FROM wanted JOIN games_event found ON game_id = game AND found.seq = wanted.seq
    ORDER BY found.seq
"""
_ONE_LATE_PLAY = "(CAST(%s AS int), %s, CAST(%s AS int), %s, CAST(%s AS int), CAST(%s AS int))"


class LatePlay(NamedTuple):
    # The Race to store, still without its seq and margin.
    race: Race
    winning_card: str
    # The game's latest seq when the play was refused.
    through: int
    arrived_at: datetime
    refusal: Problem


def waited(now: datetime, arrived_at: datetime) -> int:
    return max(-LARGEST, min(LARGEST, (now - arrived_at) // MICROSECOND))


def settle(plays: Sequence[LatePlay]) -> None:
    """Gives each refusal its margin, and stores the races. Call it once the events are written."""
    parameters = [
        value
        for number, (race, card, through, *_) in enumerate(plays)
        for value in (number, race.game_id, race.loser, card, race.pile, through)
    ]
    evidence: dict[int, list[Any]] = defaultdict(list)
    races = []
    sql = _EVIDENCE.format(values=", ".join([_ONE_LATE_PLAY] * len(plays)))
    for event in Event.objects.raw(sql, parameters):
        evidence[event.number].append(event)  # type: ignore[attr-defined]
    for number, (race, _, _, arrived_at, refusal) in enumerate(plays):
        [won] = [event for event in evidence[number] if event.seq == event.beaten_at]
        margin = arrived_at - (won.at - (won.waited or 0) * MICROSECOND)
        # Across processes, the card that arrived first can be the second to get the lock.
        race.margin_ms = max(0, min(LARGEST, round(margin.total_seconds() * 1000)))
        race.seq = won.seq
        refusal.particulars["margin_ms"] = race.margin_ms
        if race.winner != race.loser and _was_playable(race, evidence[number]):
            races.append(race)
    Race.objects.bulk_create(races, ignore_conflicts=True)


def _was_playable(race: Race, evidence: list[Event]) -> bool:
    """Whether the loser could have played the card just before the winning move."""
    last = [event for event in evidence if event.seq < race.seq][-1]
    cards: Any = {**vars(last), "row": row_of(last.row_cards or "")}
    if last.row_cards is None:  # the event is the deal, not a move
        cards = next(each for each in last.details["cards"] if each["seat"] == race.loser)
    playable = [cards["stack_top"], *(slot[-1] for slot in cards["row"] if slot)]
    # A later flip covered the discard's top, so the card has only come round again.
    has_flipped_since = evidence[-1].seq > race.seq
    return race.card in playable or (race.card == cards["discard_top"] and not has_flipped_since)
