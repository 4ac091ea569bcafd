"""Bots at the table. Their plans are stored with the game, so any process can carry them out."""

from contextlib import suppress
from datetime import UTC, datetime, timedelta
from random import Random

import orjson

from games.actions.locking import LockedGame
from games.actions.moves import Attempt, try_move
from games.actions.pacing import time_to_wait
from games.bots.levels import LEVELS
from games.bots.planning import Plan, next_plan
from games.bots.sight import Sight
from games.engine.moves import parse_move
from games.engine.view import table_view
from games.shapes.games import Status
from ligretto_site.core.problems import Problem

# A bot that is at most this late makes up the time, so that small delays don't slow its pace.
SLACK_SECONDS = 0.15

chance = Random()


def play_bots(game: LockedGame, arrived_at: datetime, hold: timedelta) -> None:
    """Makes the bots' due moves and plans their next, unless another process has just done so."""
    row, now = game.game, game.now.timestamp()
    if row.bots_due_at is None or row.bots_due_at > game.now:
        return
    row.bots_due_at = None
    if row.status != Status.PLAYING:
        return
    levels, plans = _stored_plans(game)
    acting = [seat for seat, plan in plans.items() if plan.move is None or plan.due <= now]
    acting.sort(key=lambda seat: plans[seat].due)

    for seat in acting:
        if move := plans[seat].move:
            with suppress(Problem):  # the bot lost a race, or the round has just ended
                try_move(game, Attempt(seat, row.round_number, move, arrived_at))
    row.bots_due_at = None
    if row.status != Status.PLAYING:
        return

    view = table_view(game.table)
    for seat in acting:
        last, sight = plans[seat], Sight(game.rules, view, seat)
        since = max(last.due, now - SLACK_SECONDS) if last.move else now
        since += hold.total_seconds()  # levelling treats a bot's connection as instant
        plan = next_plan(LEVELS[levels[seat]], sight, last, since, chance)
        earliest = now + time_to_wait(game, seat).total_seconds() if game.rules.pace_ms else 0
        plans[seat] = plan._replace(due=max(plan.due, earliest))
    _store_plans(game, levels, plans)
    row.bots_waiting = any(plan.move is None for plan in plans.values())
    if due := [plan.due for plan in plans.values() if plan.move]:
        row.bots_due_at = datetime.fromtimestamp(min(due), UTC)


def _stored_plans(game: LockedGame) -> tuple[dict[int, str], dict[int, Plan]]:
    """Returns each bot's level and plan. After a deal none are stored, so it reads the seats."""
    if not game.game.bot_plans:
        levels = {seat.number: seat.bot for seat in game.still_in if seat.bot}
        return levels, dict.fromkeys(levels, Plan())
    stored = [each for each in orjson.loads(game.game.bot_plans) if each[0] not in game.table.left]
    plans = {seat: Plan(move and parse_move(move), *rest) for seat, _, move, *rest in stored}
    return {seat: level for seat, level, *_ in stored}, plans


def _store_plans(game: LockedGame, levels: dict[int, str], plans: dict[int, Plan]) -> None:
    stored = [
        (seat, levels[seat], plan.move and plan.move.as_json(), *plan[1:])
        for seat, plan in plans.items()
    ]
    game.game.bot_plans = orjson.dumps(stored).decode()
