"""Judging queues of moves, on a thread: many games in one transaction, or one on its own."""

from collections.abc import Mapping
from datetime import timedelta
from typing import NamedTuple

from django.db import IntegrityError, InterfaceError, OperationalError

from accounts import scopes, tokens
from accounts.problems import DeadToken
from games import limits, queries
from games.actions.bots import play_bots
from games.actions.locking import LockedGame, locked, locked_if_free
from games.actions.moves import Attempt, try_move
from games.actions.pacing import time_to_wait
from games.play import holds
from games.play.attendance import register
from games.play.turns import Arrival, ClientMove
from games.shapes.events import MoveEvent
from ligretto_site.core.database.locks import is_lock_refusal
from ligretto_site.core.problems import Problem

# By game, in the order of arrival.
Queues = Mapping[str, list[Arrival]]
# None for the bots' turn, and for a move that has yet to be held.
Verdict = MoveEvent | Exception | None


class Outcome(NamedTuple):
    """A game that is in neither was locked elsewhere."""

    verdicts: dict[str, list[Verdict]]
    # Their transaction failed and was undone. Which of them is to blame is not known.
    failed: list[str]


def together(batch: Queues) -> Outcome:
    """It waits for no lock. If it raises, the moves may have been made."""
    verdicts: dict[str, list[Verdict]] = {}
    judged = None
    try:
        _admit(batch)
        for game_id, queue in batch.items():
            if not _needs_the_lock(queue):
                verdicts[game_id] = [arrival.refusal for arrival in queue]
        if wanted := batch.keys() - verdicts.keys():
            with locked_if_free(wanted) as games:
                judged = {game.id: _judge(game, batch[game.id]) for game in games}
            verdicts |= judged
    except Exception as error:
        if judged is not None and _is_in_doubt(error):
            raise
        return Outcome({}, failed=list(batch))
    return Outcome(verdicts, failed=[])


def alone(game_id: str, queue: list[Arrival]) -> list[Verdict]:
    _admit({game_id: queue})
    if not _needs_the_lock(queue):
        return [arrival.refusal for arrival in queue]
    with locked(game_id) as game:
        return _judge(game, queue)


def _needs_the_lock(queue: list[Arrival]) -> bool:
    """Neither a stranger nor a move that has yet to be held gets to lock a game."""
    return any(arrival.is_ready for arrival in queue)


def _is_in_doubt(error: Exception) -> bool:
    """Only a lost connection can hide a commit. An error that the database sent has undone it."""
    if isinstance(error, IntegrityError) or is_lock_refusal(error):
        return False
    state = getattr(error.__cause__, "sqlstate", None) or "08"
    return isinstance(error, OperationalError | InterfaceError) and state.startswith(("08", "57P"))


def _admit(batch: Queues) -> None:
    """Find each new move's seat by its token, and count it: one query, and one trip to Redis."""
    new = [
        (game_id, arrival, arrival.turn.token_digest)
        for game_id, queue in batch.items()
        for arrival in queue
        if isinstance(arrival.turn, ClientMove) and arrival.seat is None and not arrival.refusal
    ]
    holders = tokens.holders({digest for *_, digest in new})
    seated = []
    for game_id, arrival, digest in new:
        try:
            if digest not in holders:
                raise DeadToken
            scopes.check(holders[digest].scopes, "play")
            seat, rules = queries.seat_for_moves(game_id, holders[digest].user_id)
            register.heard_from(game_id, holders[digest].user_id)
            arrival.hold = holds.hold_of(game_id, seat) if rules.level_ms else None
            if rules.pace_ms:
                arrival.is_paced, arrival.hold = True, arrival.hold or timedelta()
            seated.append((game_id, arrival, seat))
        except Problem as problem:
            arrival.refusal = problem
    refusals = limits.MOVES.take_each([f"{game_id} {seat}" for game_id, _, seat in seated])
    for (_, arrival, seat), refusal in zip(seated, refusals, strict=True):
        arrival.seat, arrival.refusal = seat, refusal


def _judge(game: LockedGame, queue: list[Arrival]) -> list[Verdict]:
    return [_judge_one(game, each) if each.is_ready else each.refusal for each in queue]


def _judge_one(game: LockedGame, arrival: Arrival) -> Verdict:
    turn = arrival.turn
    if not isinstance(turn, ClientMove):
        play_bots(game, arrival.at, holds.level_of(game.id) if game.rules.level_ms else timedelta())
        return None
    assert arrival.seat is not None
    if arrival.is_paced and (wait := time_to_wait(game, arrival.seat)):
        arrival.at, arrival.hold = game.now, wait
        return None
    try:
        return try_move(game, Attempt(arrival.seat, turn.round, turn.move, arrival.at, turn.key))
    except Problem as problem:
        return problem
