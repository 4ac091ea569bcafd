"""Giving up a seat, and calling a game off."""

from games.actions.agreements import abort_if_agreed, deal_if_confirmed
from games.actions.endings import close, finish
from games.actions.locking import LockedGame, locked
from games.actions.rounds import score_round, settle_round
from games.engine.judge import without
from games.engine.rules import FEWEST_PLAYERS
from games.models import Seat, Status


def leave(game_id: str, user_id: int) -> None:
    with locked(game_id) as game:
        unseat(game, game.seat_of(user_id))


def unseat(game: LockedGame, seat: Seat) -> None:
    game.check_not_over()
    row = game.game
    host = game.seats[row.host or 0]
    if row.status == Status.LOBBY:
        _close_the_gap(game, seat)
    else:
        seat.left = True
        seat.save(update_fields=["left"])
        game.table = without(game.rules, game.table, seat.number)
    if host is seat:
        row.host = next((human.number for human in game.humans), None)
    else:
        row.host = host.number
    game.append("player_left", game.seating(), seat=seat.number, round=row.round_number or None)
    _go_on_without_them(game)


def _close_the_gap(game: LockedGame, seat: Seat) -> None:
    game.seats.remove(seat)
    seat.delete()
    for later in game.seats[seat.number :]:
        later.number -= 1
        later.save(update_fields=["number"])


def _go_on_without_them(game: LockedGame) -> None:
    """Settle whatever was waiting for the player who has left."""
    status = game.game.status
    if not game.humans:
        cancel(game)
    elif status == Status.PLAYING and game.table.ending:
        settle_round(game)
    elif status == Status.PLAYING:
        abort_if_agreed(game)
    elif status == Status.SCORING and len(game.still_in) < FEWEST_PLAYERS:
        finish(game)
    elif status == Status.SCORING:
        deal_if_confirmed(game)


def cancel(game: LockedGame, reason: str = "stopped") -> None:
    """A round in play is ended and scored first, so that the history is whole."""
    game.check_not_over()
    if game.game.status == Status.PLAYING:
        if game.table.ending is None:
            game.table = game.table.ended(reason)
        score_round(game)
    close(game, Status.CANCELLED, winners=[])
