"""Writing a game's record."""

from collections.abc import Iterator, Sequence
from typing import Any

import orjson

from games import queries
from games.engine.cards import CARDS
from games.engine.moves import Move
from games.history import signatures
from games.history.replay import checksum
from games.models import FLIPS, Game, Race, Round, Seat
from games.queries import public
from games.shapes import review as shapes
from games.shapes.record import (
    FORMAT,
    HANDICAP_VERSION,
    PLAIN_VERSION,
    Departure,
    EndedRound,
    Heading,
    PlayedRound,
    RecordedPause,
    RecordedRound,
    TimedMove,
)
from ligretto_site.core.json import timestamp
from ligretto_site.models import SigningKey


def record_file(game: Game, seats: Sequence[Seat]) -> bytes:
    """Returns a game's record as JSON, signed if the game was played here."""
    # Serialise a round at a time: as objects, a long game's moves take ten times the room.
    rounds = [orjson.Fragment(_canonical(round)) for round in ended_rounds(game)]
    record = {**heading(game, seats), "rounds": rounds}
    if game.imported_at is None:
        record["signature"] = signatures.sign(_canonical(record), SigningKey.load())
    return orjson.dumps(record)


def _canonical(value: object) -> bytes:
    """The RFC 8785 form, given that a record's keys are ASCII and its numbers are integers.

    The library that checks a signature gives the same bytes, but is too slow for an export.
    """
    return orjson.dumps(value, option=orjson.OPT_SORT_KEYS)


def heading(game: Game, seats: Sequence[Seat]) -> Heading:
    """A record without its rounds, as of `game.seq`, though play may have gone on."""
    summary = public.summary_json(game, seats, viewer_id=None)
    ended = game.rounds.filter(ended_seq__lte=game.seq)
    has_a_handicap = game.handicapped and ended.filter(stack_sizes__isnull=False).exists()
    return {
        "format": FORMAT,
        "version": HANDICAP_VERSION if has_a_handicap else PLAIN_VERSION,
        "rules_version": game.rules_version,
        "game": {
            "id": summary["id"],
            "name": summary["name"],
            "created_at": summary["created_at"],
            "status": summary["status"],
            "set_deals": summary["set_deals"],
            "imported": summary["imported"],
            "preset": summary["preset"],
            "rules": summary["rules"],
            "pauses": summary["pauses"],
            "seats": summary["seats"],
            "winners": summary["winners"],
        },
        "departures": departures(game),
    }


def departures(game: Game) -> list[Departure]:
    events = game.events.exclude(FLIPS).filter(
        type="player_left", round__isnull=False, seq__lte=game.seq
    )
    return [
        {"seq": event.seq, "at": timestamp(event.at), "seat": event.seat or 0}
        for event in events.order_by("seq")
    ]


def ended_rounds(game: Game) -> Iterator[RecordedRound]:
    for round in game.rounds.filter(ended_seq__lte=game.seq).order_by("number"):
        ended = ended_round(round)
        yield {**ended, "checksum": checksum(ended)}


def ended_round(round: Round) -> EndedRound:
    result = public.round_json(round)["result"]
    assert round.ended_seq and round.ended_at and result
    races = Race.objects.filter(game=round.game_id, seq__range=(round.started_seq, round.ended_seq))
    listed: Any = races.order_by("seq", "margin_ms", "loser", "card")
    ended: EndedRound = {
        **played_round(round, round.ended_seq),
        "pauses": _pauses(round),
        "ended_seq": round.ended_seq,
        "ended_at": timestamp(round.ended_at),
        "result": result,
        "races": list(listed.values(*shapes.Race.__annotations__)),
    }
    if not ended["pauses"]:
        del ended["pauses"]
    return ended


def _pauses(round: Round) -> list[RecordedPause]:
    during = round.started_seq, round.ended_seq
    taken = round.game.pauses_taken.filter(started_seq__range=during) if round.game.pauses else ()
    return [
        {
            "seat": each.seat,
            "started_seq": each.started_seq,
            "started_at": timestamp(each.started_at),
            "ended_seq": each.ended_seq,
            "ended_at": timestamp(each.ended_at),
        }
        for each in sorted(taken, key=lambda each: each.started_seq)
        if each.ended_seq and each.ended_at
    ]


def played_round(round: Round, through: int) -> PlayedRound:
    """A round with its decks, which must not leave the server before it has ended."""
    return {**public.round_start(round), "decks": round.decks, "moves": timed_moves(round, through)}


def timed_moves(round: Round, through: int) -> list[TimedMove]:
    moves = queries.moves_of(round)
    columns = moves.values_list("seq", "at", "seat", "move_type", "card", "pile", "slot")
    return [
        {
            "seq": seq,
            "at": timestamp(at),
            "seat": seat or 0,
            "move": Move(kind, CARDS.get(card), pile, slot).as_json(),
        }
        for seq, at, seat, kind, card, pile, slot in columns.filter(seq__lte=through)
    ]
