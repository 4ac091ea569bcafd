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
from games.actions.moves import Attempt, key_hash, look_up_keys, try_move
from games.actions.pacing import time_to_wait
from games.play import delays
from games.play.attendance import register
from games.play.turns import Arrival, ClientMove
from games.problems import NotSeated
from games.shapes.events import MoveEvent
from ligretto_site.core.database.locks import is_lock_refusal
from ligretto_site.core.problems import Problem

# Each game's queued moves, in order of arrival.
Queues = Mapping[str, list[Arrival]]
# A verdict is None for the bots' turn, and for a move that has yet to be held.
Verdict = MoveEvent | Exception | None


class Outcome(NamedTuple):
    """The result of a batch. A game in neither `verdicts` nor `failed` was locked elsewhere."""

    verdicts: dict[str, list[Verdict]]
    # The games whose shared transaction was rolled back. Which one is to blame is not known.
    failed: list[str]


def together(batch: Queues) -> Outcome:
    """Judges a batch in one transaction, skipping locked games. It may raise after committing."""
    verdicts: dict[str, list[Verdict]] = {}
    judged = None
    try:
        _admit(batch)
        for game_id, queue in batch.items():
            if not _needs_the_lock(queue):
                verdicts[game_id] = [arrival.refusal for arrival in queue]
        if wanted := batch.keys() - verdicts.keys():
            with locked_if_free(wanted) as games:
                judged = _judge(games, batch)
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
        return _judge([game], {game_id: queue})[game_id]


def _needs_the_lock(queue: list[Arrival]) -> bool:
    """Whether any move is ready to judge. Refused moves and those yet to be held take no lock."""
    return any(arrival.is_ready for arrival in queue)


def _is_in_doubt(error: Exception) -> bool:
    """Whether the commit may have succeeded, which only a lost connection leaves unknown."""
    if isinstance(error, IntegrityError) or is_lock_refusal(error):
        return False
    state = getattr(error.__cause__, "sqlstate", None) or "08"
    return isinstance(error, OperationalError | InterfaceError) and state.startswith(("08", "57P"))


def _admit(batch: Queues) -> None:
    """Authenticates each new move, finds its seat and hold, and charges the seat's rate limit."""
    new = [
        (game_id, arrival, arrival.turn)
        for game_id, queue in batch.items()
        for arrival in queue
        if isinstance(arrival.turn, ClientMove) and arrival.seat is None and not arrival.refusal
    ]
    holders, sent = tokens.holders({turn.token_digest for *_, turn in new}), []
    for game_id, arrival, turn in new:
        try:
            if (holder := holders.get(turn.token_digest)) is None:
                raise DeadToken
            scopes.check(holder.scopes, "play")
            sent.append(((game_id, holder.user_id), arrival, turn))
        except Problem as problem:
            arrival.refusal = problem

    seats, seated = queries.seats_for_moves([mover for mover, *_ in sent]), []
    for mover, arrival, turn in sent:
        if isinstance(found := seats[mover], Problem):
            arrival.refusal = found
        else:
            register.heard_from(*mover)
            arrival.user_id = mover[1]
            seated.append((mover[0], arrival, turn, *found))

    held = delays.held_ms({game_id for game_id, *_, rules in seated if rules.level_ms})
    refusals = limits.MOVES.take_each([f"{game_id} {seat}" for game_id, _, _, seat, _ in seated])
    for (game_id, arrival, turn, seat, rules), refusal in zip(seated, refusals, strict=True):
        arrival.seat, arrival.refusal, arrival.is_paced = seat, refusal, rules.pace_ms > 0
        arrival.key_hash = turn.key and key_hash(game_id, seat, turn.key)
        if rules.level_ms or rules.pace_ms:
            arrival.hold = timedelta(milliseconds=held.get(game_id, {}).get(seat, 0))
    for game_id in held:
        delays.end_those_over(batch[game_id])


def _judge(games: list[LockedGame], batch: Queues) -> dict[str, list[Verdict]]:
    ready = [(game, each) for game in games for each in batch[game.id] if each.is_ready]
    _check_seats([(game.id, each) for game, each in ready if each.seat is not None])
    look_up_keys(games, [each.key_hash for _, each in ready if each.key_hash])
    with_bots = {game.id for game, each in ready if each.seat is None and game.rules.level_ms}
    # A built-in bot has no network delay, so it gets the longest hold of any seat.
    level_ms = {game_id: max(its.values()) for game_id, its in delays.held_ms(with_bots).items()}
    return {
        game.id: [
            _judge_one(game, each, level_ms.get(game.id, 0)) if each.is_ready else each.refusal
            for each in batch[game.id]
        ]
        for game in games
    }


def _check_seats(arrivals: list[tuple[str, Arrival]]) -> None:
    """Refuses the moves whose seat has passed to another user, as a guest's does in a merge."""
    taken = queries.seats_taken({game_id for game_id, _ in arrivals})
    for game_id, arrival in arrivals:
        if (game_id, arrival.seat, arrival.user_id) not in taken:
            arrival.refusal = NotSeated()


def _judge_one(game: LockedGame, arrival: Arrival, level_ms: int) -> Verdict:
    turn = arrival.turn
    if not isinstance(turn, ClientMove):
        play_bots(game, arrival.at, timedelta(milliseconds=level_ms))
        return None
    assert arrival.seat is not None
    if arrival.is_paced and (wait := time_to_wait(game, arrival.seat)):
        arrival.at, arrival.hold = game.now, wait
        return None
    attempt = Attempt(arrival.seat, turn.round, turn.move, arrival.at, arrival.key_hash)
    try:
        return try_move(game, attempt)
    except Problem as problem:
        # Drop the traceback, which would keep the whole batch alive until garbage collection.
        problem.__context__ = None
        return problem.with_traceback(None)
