"""A game as tables for analysts. They are made from its record, so they need no database."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise
from typing import Any, NamedTuple

import orjson

from games.engine.chances import Step
from games.engine.rules import likely_preset, parse_rules
from games.engine.table import STACK_SIZE
from games.history.review import Setting, steps
from games.shapes.record import EndedRound, Heading
from ligretto_site.core.spreadsheets import BYTE_ORDER_MARK, as_csv

Rows = Iterator[tuple[Any, ...]]


def _moves(heading: Heading, rounds: Iterable[EndedRound]) -> Rows:
    game = heading["game"]
    setting = Setting(parse_rules(game["rules"]), len(game["seats"]), heading["departures"])
    for ended in rounds:
        times = {made["seq"]: made["at"] for made in ended["moves"]}
        for before, step in pairwise(steps(setting, ended)):
            if step.move and step.seat is not None:
                seat = game["seats"][step.seat]
                yield (
                    *(game["id"], game["name"], ended["number"], step.seq, times[step.seq]),
                    *(round(step.ms), step.seat, seat["username"], seat["bot"]),
                    *(*step.move, _shown(before, step)),
                )


def _shown(before: Step, step: Step) -> str | None:
    assert step.move is not None and step.seat is not None
    was, now = before.table.seats[step.seat], step.table.seats[step.seat]
    if step.move.type == "flip":
        return now.discard_top
    return now.stack_top if now.stack_top != was.stack_top else None


def _scores(heading: Heading, rounds: Iterable[EndedRound]) -> Rows:
    game, totals = heading["game"], Counter[int]()
    # Options that an older record lacks are filled in, so that the same rules read the same.
    rules = parse_rules(game["rules"])
    preset = game.get("preset") or likely_preset(rules)
    rules_json = orjson.dumps(rules.as_json()).decode()
    for ended in rounds:
        result, sizes = ended["result"], ended.get("stack_sizes")
        for score in result["scores"]:
            seat = score["seat"]
            totals[seat] += score["points"]
            yield (
                *(game["id"], preset, ended["number"], seat, game["seats"][seat]["username"]),
                *(score["played"], score["stack_left"], score["points"]),
                *(totals[seat], seat in game["winners"], ended["ended_at"], result["reason"]),
                *(len(result["scores"]), sizes[seat] if sizes else STACK_SIZE, rules_json),
            )


def _races(heading: Heading, rounds: Iterable[EndedRound]) -> Rows:
    for ended in rounds:
        for race in ended.get("races", ()):
            yield (
                *(heading["game"]["id"], ended["number"], race["seq"], race["card"]),
                *(race["winner"], race["loser"], race["margin_ms"]),
            )


class Sheet(NamedTuple):
    columns: str
    rows: Callable[[Heading, Iterable[EndedRound]], Rows]

    @property
    def first_line(self) -> bytes:
        return BYTE_ORDER_MARK + as_csv([self.columns.split()])

    def lines(self, heading: Heading, rounds: Iterable[EndedRound]) -> bytes:
        return as_csv(self.rows(heading, rounds))


TABLES = {
    "moves": Sheet(
        "game game_name round seq at ms seat username bot type card pile slot shown", _moves
    ),
    "scores": Sheet(
        "game preset round seat username played stack_left points total won"
        " ended_at reason players stack_size rules",
        _scores,
    ),
    "races": Sheet("game round seq card winner loser margin_ms", _races),
}
