"""Bots at the table. Their plans are stored with their seats, so any process can carry them out."""

from contextlib import suppress
from datetime import UTC, datetime
from random import Random

from games.actions.locking import LockedGame
from games.actions.moves import Attempt, try_move
from games.bots.levels import LEVELS
from games.bots.planning import Plan, next_plan
from games.bots.sight import Sight
from games.engine.moves import parse_move
from games.engine.view import table_view
from games.models import Seat, Status
from ligretto_site.problems import Problem

chance = Random()


def play_bots(game: LockedGame) -> datetime | None:
    """Make the moves that are due, and plan the next. Returns when the first of those is due."""
    row, now = game.game, game.now.timestamp()
    if row.status != Status.PLAYING:
        return None
    plans = {seat: _stored_plan(seat, row.round_number) for seat in game.still_in if seat.bot}
    acting = [seat for seat, plan in plans.items() if plan.move is None or plan.due <= now]
    acting.sort(key=lambda seat: plans[seat].due)

    for seat in acting:
        if move := plans[seat].move:
            with suppress(Problem):  # it lost a race, or the round has just ended
                try_move(game, Attempt(seat.number, row.round_number, move))
    if row.status != Status.PLAYING:
        return None

    view = table_view(game.table)
    for seat in acting:
        sight = Sight(game.rules, view, seat.number)
        plans[seat] = next_plan(LEVELS[seat.bot], sight, plans[seat], now, chance)
        _store_plan(seat, row.round_number, plans[seat])
    row.bots_waiting = any(plan.move is None for plan in plans.values())
    due = [plan.due for plan in plans.values() if plan.move]
    return datetime.fromtimestamp(min(due), UTC) if due else None


def _stored_plan(seat: Seat, round_number: int) -> Plan:
    stored = seat.bot_plan
    if stored is None or stored["round"] != round_number:
        return Plan()
    move = stored["move"] and parse_move(stored["move"])
    return Plan(move, stored["due"], stored["flips"], stored["cards_in_centre"])


def _store_plan(seat: Seat, round_number: int, plan: Plan) -> None:
    stored = {**plan._asdict(), "move": plan.move and plan.move.as_json(), "round": round_number}
    if plan.move or _stored_plan(seat, round_number).move:
        Seat.objects.filter(pk=seat.pk).update(bot_plan=stored)
