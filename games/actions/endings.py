"""The end of a game."""

from games.actions.countdown import stop_counting
from games.actions.locking import LockedGame
from games.actions.reservations import close_invitations
from games.engine import scoring
from games.models import SetDeal
from games.shapes.events import GameEndedEvent
from games.shapes.games import Status


def finish(game: LockedGame) -> None:
    winners = scoring.winners(game.rules.goal, [seat.standing for seat in game.seats])
    for number in winners:
        game.seats[number].won = True
    close(game, Status.FINISHED, winners)


def close(game: LockedGame, status: Status, winners: list[int]) -> None:
    stop_counting(game)
    close_invitations(game)
    game.game.status, game.game.winners = status, winners
    game.game.ended_at = game.now
    game.set_clock(None)
    game.game.due_at = None
    if game.game.set_deals:  # a round that was dealt has its own copy of its decks
        SetDeal.objects.filter(game=game.game).delete()
    game.append(GameEndedEvent(**game.stamp(), type="game_ended", status=status, winners=winners))
    game.notify("game_ended")
