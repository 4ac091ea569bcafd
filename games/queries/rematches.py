"""Reading a series: a game and its rematches, which share one name."""

from accounts.models import User
from games.models import FLIPS, Event, Game
from games.shapes.games import Status

_openings = Event.objects.exclude(FLIPS).filter(type="rematch_opened")


def opened_from(game_id: str) -> list[str]:
    """Returns the ids of a game's rematches: several, if a deserted one was replaced."""
    return [event.details["game"] for event in _openings.filter(game=game_id)]


def first_of_series(game_id: str) -> str:
    while earlier := _game_before(game_id):
        game_id = earlier
    return game_id


def _game_before(game_id: str) -> str | None:
    if earlier := Game.objects.filter(rematch=game_id).values_list("pk", flat=True).first():
        return earlier
    # Once a deserted rematch is replaced, only an event leads to it.
    deserted = Game.objects.filter(pk=game_id, status=Status.CANCELLED, round_number=0)
    if not (name := deserted.values_list("name", flat=True).first()):
        return None
    namesakes = Game.objects.filter(name=name, rematch__isnull=False)
    opening = _openings.filter(game__in=namesakes, details__game=game_id)
    return opening.values_list("game", flat=True).first()


def named_by(game: Game) -> User | None:
    """Returns who named the game. None if the server did, or a guest who has since been deleted."""
    author = User.objects.filter(pk=game.named_by or 0).select_related("merged_into").first()
    return author and (author.merged_into or author)
