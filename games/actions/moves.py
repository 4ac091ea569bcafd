"""Judging one card move under its game's lock."""

from datetime import datetime
from typing import NamedTuple, cast

from games import limits
from games.actions import pacing, races, storing
from games.actions.locking import LockedGame
from games.actions.rounds import settle_round
from games.engine.errors import Refusal
from games.engine.judge import judge
from games.engine.moves import PROGRESS, Move
from games.engine.view import cards_view, pile_view
from games.problems import NotSeated
from games.queries.public import move_json
from games.shapes.events import MoveEvent
from ligretto_site.core.problems import KeyReused


class Attempt(NamedTuple):
    seat: int
    round: int
    move: Move
    arrived_at: datetime
    key: str | None = None

    @property
    def asked(self) -> str:
        return f"{self.round}: {self.move}"


def try_move(game: LockedGame, attempt: Attempt) -> MoveEvent:
    """A refusal changes nothing but a note of a lost race, so the transaction may go on."""
    # Before the round check: a retry of the move that ended the round must get its first answer.
    if earlier := _made_earlier(game, attempt):
        return earlier
    if attempt.seat in game.table.left or attempt.seat not in game.table.seats:
        raise NotSeated
    game.check_in_play(attempt.round)
    limits.MOVES_A_ROUND.check(game.table.seats[attempt.seat].moves)
    game.check_room()
    try:
        game.table, move = judge(game.rules, game.table, attempt.seat, attempt.move)
    except Refusal as refusal:
        problem, card = game.refusal(refusal), attempt.move.card
        if refusal.code == "too_late" and card:
            margin_ms = races.lose(game, attempt.seat, card, attempt.arrived_at, refusal)
            problem.particulars["margin_ms"] = margin_ms
        raise problem from None

    if game.rules.pace_ms:
        pacing.note_move(game, attempt.seat)
    if move.type in PROGRESS:
        game.set_clock(game.rules.idle_seconds)
    if move.type == "play" and game.game.bots_waiting:
        game.wake_bots()
    event = MoveEvent(
        **game.stamp(),
        type="move",
        round=attempt.round,
        seat=attempt.seat,
        move=move.as_json(),
        cards=cards_view(game.table, attempt.seat),
        pile=pile_view(game.table, move.pile),
    )
    waited = races.waited(game, attempt.arrived_at) if move.type == "play" else None
    game.append(event, waited=waited, key=attempt.key, asked=attempt.asked if attempt.key else "")
    if game.table.ending:
        settle_round(game)
    return event


def _made_earlier(game: LockedGame, attempt: Attempt) -> MoveEvent | None:
    if attempt.key is None:
        return None
    unsaved = [
        (row["asked"], event)
        for row, event in zip(game.event_rows, game.events, strict=True)
        if row["key"] == attempt.key and row["seat"] == attempt.seat
    ]
    for asked, event in unsaved or [
        (stored.asked, move_json(stored))
        for stored in storing.moves_with_key(game.id, attempt.seat, attempt.key)
    ]:
        if asked != attempt.asked:
            raise KeyReused("That key was used for another move. Send a new key.")
        return cast(MoveEvent, event)
    return None
