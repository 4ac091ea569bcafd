"""Writing a game's record."""

from collections.abc import Iterator, Sequence

import orjson

from games import public, queries
from games.engine.cards import CARDS
from games.engine.moves import Move
from games.history.replay import FORMAT, VERSION, checksum
from games.models import Game, Round, Seat
from ligretto_site.api.json import Json, timestamp

GAME_FIELDS = ("id", "name", "created_at", "status", "set_deals", "rules", "seats", "winners")


def record_file(game: Game, seats: Sequence[Seat]) -> bytes:
    # A round at a time: as objects, a long game's moves take ten times the room.
    rounds = [orjson.Fragment(orjson.dumps(round)) for round in ended_rounds(game)]
    return orjson.dumps({**heading(game, seats), "rounds": rounds})


def heading(game: Game, seats: Sequence[Seat]) -> Json:
    """All but the rounds. Like them, it is as of `game.seq`, though play may have gone on."""
    summary = public.summary_json(game, seats, viewer_id=None)
    departures = game.events.filter(type="player_left", round__isnull=False, seq__lte=game.seq)
    return {
        "format": FORMAT,
        "version": VERSION,
        "rules_version": game.rules_version,
        "game": {name: summary[name] for name in GAME_FIELDS},
        "departures": [
            {"seq": event.seq, "at": timestamp(event.at), "seat": event.seat}
            for event in departures.order_by("seq")
        ],
    }


def ended_rounds(game: Game) -> Iterator[Json]:
    for round in game.rounds.filter(ended_seq__lte=game.seq).order_by("number"):
        entry = {**public.round_json(round), "moves": timed_moves(round, game.seq)}
        yield {**entry, "checksum": checksum(entry)}


def timed_moves(round: Round, through: int) -> list[Json]:
    rows = queries.moves_of(round).filter(seq__lte=through)
    columns = rows.values_list("seq", "at", "seat", "move_type", "card", "pile", "slot")
    return [
        {
            "seq": seq,
            "at": timestamp(at),
            "seat": seat,
            "move": Move(kind, CARDS.get(card), pile, slot).as_json(),
        }
        for seq, at, seat, kind, card, pile, slot in columns
    ]
