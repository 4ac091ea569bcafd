"""What staff can do to any game. The admin checks their permissions."""

from django.db import transaction

from games.actions import leaving, lobby, rounds
from games.actions.locking import locked
from games.problems import NotSeated
from games.queries import rematches


def start(game_id: str) -> None:
    with locked(game_id) as game:
        lobby.start_game(game)


def stop_round(game_id: str, round_number: int) -> None:
    with locked(game_id) as game:
        game.check_in_play(round_number)
        rounds.end_round(game, "stopped")


def cancel(game_id: str) -> None:
    with locked(game_id) as game:
        leaving.cancel(game)


def remove_player(game_id: str, seat_id: int) -> None:
    """Removes a player as a referee. It takes the seat's id, since lobby seats get renumbered."""
    with locked(game_id) as game:
        seat = next((seat for seat in game.still_in if seat.pk == seat_id), None)
        if seat is None:
            raise NotSeated
        leaving.remove(game, seat, by_referee=True)


@transaction.atomic
def blank_name(game_id: str) -> bool:
    """Blanks the name of a game and its whole series of rematches. Returns whether any had one."""
    had_name = False
    # Lock the older game first, which is the order in which a rematch takes the locks.
    waiting = [rematches.first_of_series(game_id)]
    while waiting:
        with locked(waiting.pop()) as game:
            had_name |= lobby.blank_name(game)
            waiting += rematches.opened_from(game.id)
    return had_name
