"""What staff can do to any game. The admin checks their permissions."""

from games import queries
from games.actions import leaving, lobby, rounds
from games.actions.locking import locked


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
    """By the seat's id, since numbers move down in the lobby."""
    with locked(game_id) as game:
        seat = next((seat for seat in game.still_in if seat.pk == seat_id), None)
        if seat is None:
            raise queries.not_seated()
        leaving.unseat(game, seat)
