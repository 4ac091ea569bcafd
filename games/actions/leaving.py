"""Giving up a seat, and calling a game off."""

from typing import Literal

from games.actions.agreements import abort_if_agreed, deal_if_confirmed
from games.actions.countdown import stop_counting
from games.actions.endings import close, finish
from games.actions.locking import LockedGame, locked
from games.actions.rounds import (
    deal_next_round,
    score_round,
    seconds_into_round,
    settle_round,
    why_not_ready,
)
from games.engine.judge import without
from games.engine.rules import FEWEST_PLAYERS
from games.engine.table import Reason
from games.models import Removal, Seat, new_invite
from games.shapes.events import PlayerLeftEvent
from games.shapes.games import Status


def leave(game_id: str, user_id: int) -> None:
    with locked(game_id) as game:
        unseat(game, game.seat_of(user_id))


def remove(game: LockedGame, seat: Seat, by_referee: bool = False, tell: bool = True) -> None:
    """Removes a player for good. They know the invite, so a private game gets a new one.

    A referee's removal could decide who wins, so such a game is not rated.
    """
    game.check_not_over()
    row = game.game
    if by_referee and (row.round_number or row.arranged):
        row.unrated_because = "voided"
    if seat.user_id:
        Removal.objects.get_or_create(game=row, user_id=seat.user_id)
    if seat.user_id and tell:
        game.notify("removed", seat.user_id)
    if seat.user_id and row.is_private:
        row.invite = new_invite()
        if not row.tournament_id:  # a tournament replaces its own invite
            row.earlier_invites = ""
    unseat(game, seat, why="removed")


def unseat(game: LockedGame, seat: Seat, why: Literal["removed", "absent"] | None = None) -> None:
    game.check_not_over()
    row = game.game
    if row.tournament_id and row.status == Status.LOBBY and len(game.seats) == FEWEST_PLAYERS:
        deal_next_round(game)  # nobody else can join, so the remaining player wins by default
    host = game.seats[row.host or 0]
    if row.status == Status.LOBBY:
        _close_the_gap(game, seat)
    else:
        _leave_the_table(game, seat)
    if host is seat:
        row.host = next((human.number for human in game.humans), None)
    else:
        row.host = host.number

    left = PlayerLeftEvent(**game.stamp(), type="player_left", seat=seat.number, **game.seating())
    if row.round_number:
        left["round"] = row.round_number
    if why:
        left[why] = True
    if why == "removed":
        seat.removed_seq = left["seq"]
    game.append(left)
    _go_on_without_them(game)


def _leave_the_table(game: LockedGame, seat: Seat) -> None:
    if game.game.status == Status.PLAYING:
        seat.seconds_played += seconds_into_round(game)
    seat.left = True
    game.table = without(game.rules, game.table, seat.number)


def _close_the_gap(game: LockedGame, seat: Seat) -> None:
    game.seats.remove(seat)
    seat.delete()
    for later in game.seats[seat.number :]:
        later.number -= 1
    game.save_seats()  # save now, in case someone takes the last number under this same lock


def _go_on_without_them(game: LockedGame) -> None:
    """Settle whatever was waiting for the player who has left."""
    status = game.game.status
    if not game.humans:
        cancel(game)
    elif game.game.deal_at and status == Status.LOBBY and why_not_ready(game):
        # Nobody can refill a table that the server seated, so such a game is cancelled.
        (cancel if game.game.arranged else stop_counting)(game)
    elif status == Status.PLAYING and game.table.ending:
        settle_round(game)
    elif status == Status.PLAYING:
        abort_if_agreed(game)
    elif status == Status.SCORING and len(game.still_in) < FEWEST_PLAYERS:
        finish(game)
    elif status == Status.SCORING:
        deal_if_confirmed(game)


def cancel(game: LockedGame, reason: Reason = "stopped") -> None:
    """Cancels a game. A round in play is ended and scored first, so that the history is whole."""
    game.check_not_over()
    if game.game.status == Status.PLAYING:
        if game.table.ending is None:
            game.table = game.table.ended(reason)
        score_round(game)
    close(game, Status.CANCELLED, winners=[])
