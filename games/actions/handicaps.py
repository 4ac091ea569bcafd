"""Giving a seat a larger or smaller stack."""

from games.actions.lobby import keep_unrated, seat_meant
from games.actions.locking import LockedGame, locked
from games.problems import AlreadyStarted
from games.ratings import conditions
from games.shapes.events import HandicapSetEvent
from games.shapes.games import Status

AGREED = "Someone has agreed to these stacks. You can only raise yours, or lower another's."


def set_stack_size(
    game_id: str, user_id: int, number: int, stack_size: int, username: str | None = None
) -> None:
    with locked(game_id) as game:
        game.check_host(user_id)
        game.check_not_over()
        _check_may_change(game)
        seat = seat_meant(game, number, username)
        if seat.stack_size != stack_size and not seat.left:
            helps_host = (stack_size < seat.stack_size) == (number == game.game.host)
            is_agreed = game.game.status == Status.SCORING and game.confirmed_by_people - {
                game.game.host
            }
            if helps_host and is_agreed:
                raise AlreadyStarted(AGREED)
            game.check_event_limit()
            keep_unrated(game)
            seat.stack_size = stack_size
            game.append(
                HandicapSetEvent(**game.stamp(), type="handicap_set", seat=number, **game.seating())
            )


def _check_may_change(game: LockedGame) -> None:
    row = game.game
    if row.arranged:
        raise AlreadyStarted("The server seated this table, so its stacks stay as they are.")
    if row.status == Status.PLAYING or row.deal_at:
        raise AlreadyStarted("Set a stack in the lobby or between rounds, before the countdown.")
    if row.status == Status.SCORING and conditions.rating_of(row, game.seats)["rated"]:
        raise AlreadyStarted("This game is rated, so its stacks stay as they are.")
