"""What a change to an account means for its games."""

from contextlib import suppress
from typing import Any

from django.dispatch import receiver

from accounts import signals
from games import queries
from games.actions.leaving import leave
from games.actions.locking import locked
from games.models import Event
from games.public import seat_of
from ligretto_site.problems import Problem


def unfinished_games(user_id: int) -> list[str]:
    return list(queries.unfinished_seats(user_id).values_list("game", flat=True))


@receiver(signals.renamed)
def announce_new_name(user_id: int, **_: Any) -> None:
    """Names are looked up whenever a game is read, but a live client has to be told."""
    for game_id in unfinished_games(user_id):
        with locked(game_id) as game:
            if seat := seat_of(game.seats, user_id):
                game.append("player_renamed", game.seating(), seat=seat.number)


@receiver(signals.deleting)
def erase_chat_and_leave(user_id: int, **_: Any) -> None:
    said = Event.objects.filter(author=user_id)
    for game_id in unfinished_games(user_id):
        with locked(game_id) as game:
            for seq in said.filter(game=game_id).order_by("seq").values_list("seq", flat=True):
                game.append("message_hidden", {"message": seq})
        with suppress(Problem):  # left already, or over by now
            leave(game_id, user_id)
    said.update(details={"text": "", "hidden": True})
    announce_new_name(user_id)
