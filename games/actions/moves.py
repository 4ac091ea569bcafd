"""The one path for every card move."""

from typing import NamedTuple

from games import queries
from games.actions import storing
from games.actions.locking import LockedGame, locked
from games.actions.rounds import settle_round
from games.engine.errors import Refusal
from games.engine.judge import judge
from games.engine.moves import PROGRESS, Move
from games.engine.view import cards_view, pile_view
from games.models import Event
from games.public import event_json
from ligretto_site import limits
from ligretto_site.api.json import Json
from ligretto_site.problems import Problem, invalid

LONGEST_KEY = 100


class Attempt(NamedTuple):
    seat: int
    round: int
    move: Move
    key: str | None = None

    @property
    def asked(self) -> str:
        return f"{self.round}: {self.move}"


def parse_key(field: str, sent: object) -> str | None:
    if sent is None:
        return None
    if not isinstance(sent, str) or not 1 <= len(sent) <= LONGEST_KEY or "\0" in sent:
        raise invalid(field, f"Send text of 1 to {LONGEST_KEY} characters.")
    return sent


def make_move(game_id: str, attempt: Attempt) -> Json:
    """In a transaction of its own. The server's desk does the same for many moves at once."""
    with locked(game_id) as game:
        return event_json(try_move(game, attempt), names={})


def try_move(game: LockedGame, attempt: Attempt) -> Event:
    """A refusal is raised before anything has changed, so the transaction may go on."""
    # Before the round check: a retry of the move that ended the round must get its first answer.
    if earlier := _made_earlier(game, attempt):
        return earlier
    if attempt.seat in game.table.left or attempt.seat not in game.table.seats:
        raise queries.not_seated()
    game.check_in_play(attempt.round)
    limits.MOVES_A_ROUND.check(game.table.seats[attempt.seat].moves)
    game.check_room()
    try:
        game.table, move = judge(game.rules, game.table, attempt.seat, attempt.move)
    except Refusal as refusal:
        raise game.refusal(refusal) from None

    if move.type in PROGRESS:
        game.set_clock(game.rules.idle_seconds)
    if move.type == "play" and game.game.bots_waiting:
        game.wake_bots()
    event = game.append(
        "move",
        {"cards": cards_view(game.table, attempt.seat), "pile": pile_view(game.table, move.pile)},
        round=attempt.round,
        seat=attempt.seat,
        move_type=move.type,
        card=move.card or "",
        pile=move.pile,
        slot=move.slot,
        key=attempt.key,
        asked=attempt.asked if attempt.key else "",
    )
    if game.table.ending:
        settle_round(game)
    return event


def _made_earlier(game: LockedGame, attempt: Attempt) -> Event | None:
    if attempt.key is None:
        return None
    unsaved = [e for e in game.events if e.key == attempt.key and e.seat == attempt.seat]
    for earlier in unsaved or storing.moves_with_key(game.id, attempt.seat, attempt.key):
        if earlier.asked != attempt.asked:
            raise Problem(
                "idempotency_key_reused", "That key was used for another move. Send a new key."
            )
        return earlier
    return None
