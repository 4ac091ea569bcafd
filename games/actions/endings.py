"""The end of a game."""

from games.actions.locking import LockedGame
from games.actions.ratings import rate
from games.engine import scoring
from games.models import Status


def finish(game: LockedGame) -> None:
    winners = scoring.winners(game.rules.goal, [seat.standing for seat in game.seats])
    game.game.seats.filter(number__in=winners).update(won=True)
    close(game, Status.FINISHED, winners)
    rate(game)


def close(game: LockedGame, status: Status, winners: list[int]) -> None:
    game.game.status, game.game.winners = status, winners
    game.set_clock(None)
    game.game.due_at = None
    game.append("game_ended", {"status": status.value, "winners": winners})
