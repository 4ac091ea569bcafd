"""Judging one card move under its game's lock."""

from collections.abc import Collection, Sequence
from datetime import datetime
from hashlib import sha256
from typing import NamedTuple

from games import limits
from games.actions import pacing, pauses, races, storing
from games.actions.locking import LockedGame
from games.actions.rounds import settle_round
from games.engine.cards import CARDS, Card
from games.engine.errors import Refusal
from games.engine.judge import judge
from games.engine.moves import PROGRESS, Move
from games.engine.view import cards_view, pile_view
from games.models import Race
from games.problems import NotSeated
from games.queries.public import move_json
from games.shapes.events import MoveEvent
from ligretto_site.core.problems import KeyReused, Problem


class Attempt(NamedTuple):
    seat: int
    round: int
    move: Move
    arrived_at: datetime
    key_hash: str | None = None


def key_hash(game_id: str, seat: int, key: str) -> str:
    """Hashes an idempotency key with its game and seat, to 128 bits: shorter than most keys."""
    return sha256(f"{game_id} {seat} {key}".encode(errors="surrogatepass")).hexdigest()[:32]


def look_up_keys(games: Sequence[LockedGame], key_hashes: Collection[str]) -> None:
    """Loads earlier moves with these keys. Call it after locking, and before trying any move."""
    by_id = {game.id: game for game in games}
    for stored in storing.moves_with_keys(key_hashes) if key_hashes else ():
        made = stored.move_type, CARDS.get(stored.card), stored.pile, stored.slot
        blank = (stored.left_blank or 0) << 1
        asked = Move._make(None if blank >> bit & 1 else it for bit, it in enumerate(made))
        assert stored.key_hash is not None
        by_id[stored.game_id].keyed_moves[stored.key_hash.hex] = asked, move_json(stored)


def try_move(game: LockedGame, attempt: Attempt) -> MoveEvent:
    """Makes a move, or raises. A refusal only notes a lost race, so the transaction can go on."""
    # Look for a retry first: one of the move that ended the round must get its original answer.
    if earlier := _made_earlier(game, attempt):
        return earlier
    if attempt.seat in game.table.left or attempt.seat not in game.table.seats:
        raise NotSeated
    game.check_in_play(attempt.round)
    pauses.check_not_paused(game)
    limits.MOVES_A_ROUND.check(game.table.seats[attempt.seat].moves)
    game.check_event_limit()
    try:
        game.table, move = judge(game.rules, game.table, attempt.seat, attempt.move)
    except Refusal as refusal:
        problem, card = game.refusal(refusal), attempt.move.card
        if refusal.code == "too_late" and card:
            game.late_plays.append(_late_play(game, attempt, card, refusal, problem))
        raise problem from None

    game.acted.add(attempt.seat)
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
    waited = races.waited(game.now, attempt.arrived_at) if move.type == "play" else None
    left_blank = None
    if attempt.key_hash:
        game.keyed_moves[attempt.key_hash] = attempt.move, event
        left_blank = _left_blank(attempt.move, move)
    game.append(event, waited=waited, key_hash=attempt.key_hash, left_blank=left_blank)
    if game.table.ending:
        settle_round(game)
    return event


def _made_earlier(game: LockedGame, attempt: Attempt) -> MoveEvent | None:
    if attempt.key_hash not in game.keyed_moves:
        return None
    asked, event = game.keyed_moves[attempt.key_hash]
    if (event["round"], asked) != (attempt.round, attempt.move):
        raise KeyReused("That key was used for another move. Send a new key.")
    return event


def _left_blank(asked: Move, made: Move) -> int | None:
    if asked == made:
        return None
    return (asked.card != made.card) + 2 * (asked.pile != made.pile) + 4 * (asked.slot != made.slot)


def _late_play(
    game: LockedGame, attempt: Attempt, card: Card, refusal: Refusal, problem: Problem
) -> races.LatePlay:
    assert refusal.by is not None and refusal.pile is not None
    top = game.table.top_at(refusal.pile)
    assert top is not None
    race = Race(
        game_id=game.id, winner=refusal.by, loser=attempt.seat, card=card, pile=refusal.pile
    )
    return races.LatePlay(
        race, f"{top.colour}{card.value}", game.game.seq, attempt.arrived_at, problem
    )
