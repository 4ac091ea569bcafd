"""A round's setting: all of its Game but the cards. It is kept as JSON, so nobody can change it."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime, timedelta
from typing import Any

import orjson

from games.engine import scoring
from games.engine.cards import BACKS
from games.engine.rules import Rules
from games.engine.table import STACK_SIZE, Table
from games.engine.view import result_view, table_view

# Every game with no server begins then, so that a seed always gives the same records.
EPOCH = datetime(2026, 1, 1, tzinfo=UTC)


def moment(seconds: float) -> str:
    """The timestamp of so many seconds into such a game."""
    return (EPOCH + timedelta(seconds=seconds)).isoformat("T", "microseconds")[:-6] + "Z"


def new_setting(
    rules: Rules,
    commitment: str,
    seats: Sequence[Mapping[str, Any]],
    number: int = 1,
    **fields: object,
) -> bytes:
    """`seats` and `fields` have whatever differs from a new game between bots."""
    return orjson.dumps(
        {
            "id": commitment[:16],
            "name": "",
            "status": "playing",
            "visibility": "public",
            "preset": "tabletop",
            "rules": rules.as_json(),
            "seats": [_new_seat(seat) | {**its} for seat, its in enumerate(seats)],
            "host": 0,
            "pauses": 0,
            "created_at": moment(0),
            "round": {"number": number, "commitment": commitment, "result": None}
            | {"abort_votes": [], "confirmed": []},
            "winners": [],
            "invited": [],
            **dict.fromkeys(("set_deals", "imported", "imported_by_you", "signed_here"), False),
            **dict.fromkeys(("part_of", "club", "invite", "watch", "rematch", "ended_at")),
            **dict.fromkeys(("clock", "pause", "deal_at")),
            **fields,
        }
    )


def _new_seat(seat: int) -> dict[str, Any]:
    player = {"username": f"player_{seat}", "bot": None, "automated": True, "back": BACKS[seat]}
    return {**scoring.Standing(seat)._asdict(), **player, "stack_size": STACK_SIZE}


def game_of(setting: bytes, rules: Rules, table: Table, seq: int, you: int | None) -> Any:
    """The Game as the API gives it, in plain values that share nothing with the engine's."""
    game = orjson.loads(setting)
    game["seq"], game["you"], round = seq, you, game["round"]
    round |= plain(table_view(table))
    for seat in table.left:
        game["seats"][seat]["left"] = True
    if table.ending and not round["result"]:
        _score(game, rules, table)
    return game


def _score(game: Any, rules: Rules, table: Table) -> None:
    """Does what the events `round_ended` and `game_ended` would."""
    before = [scoring.Standing(*map(each.get, scoring.Standing._fields)) for each in game["seats"]]
    standings = scoring.after_round(before, scoring.scores(table))
    for seat, standing in zip(game["seats"], standings, strict=True):
        seat |= standing._asdict()
    game["round"]["result"] = result_view(table)
    game |= {"status": "scoring", "clock": None, "seq": game["seq"] + 1}
    if scoring.match_is_over(rules.goal, standings, game["round"]["number"]):
        winners, ended_at = scoring.winners(rules.goal, standings), game["created_at"]
        game |= {"status": "finished", "winners": winners, "ended_at": ended_at}
        game["seq"] += 1


def plain(value: object) -> Any:
    """A copy, in which a card is an ordinary string."""
    return orjson.loads(orjson.dumps(value))
