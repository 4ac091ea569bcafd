"""A club's games: how many it may have, and taking a removed member out of them."""

from typing import Any

from django.db.models import Q, QuerySet
from django.dispatch import receiver

from games.actions import leaving, signals
from games.actions.locking import locked
from games.actions.reservations import close_invitations
from games.clubs import limits
from games.models import OVER, Game, Invitation
from games.problems import TooManyGames
from games.queries import unfinished_seats
from games.queries.public import seat_of
from games.shapes.games import Status
from ligretto_site.core.database.locks import advisory_lock

UNFINISHED = [status for status in Status if status not in OVER]


def unfinished_games(club_id: str) -> QuerySet[Game]:
    return Game.objects.filter(club=club_id, status__in=UNFINISHED)


def check_room(club_id: str, more: int) -> None:
    """Raises unless the club has room for `more` games. A lock serialises the count."""
    advisory_lock(f"games of {club_id}")
    if unfinished_games(club_id).count() + more > limits.MOST_UNFINISHED_GAMES:
        raise TooManyGames


@receiver(signals.opened)
def _count_new_game(game: Game, **_: Any) -> None:
    if game.club_id:
        check_room(game.club_id, more=0)


def remove_from_lobbies(club_id: str, user_id: int) -> None:
    """Removes a user's seats and invitations in a club's lobbies. Games in play go on with them."""
    seated = Q(pk__in=unfinished_seats(user_id).values("game"))
    invited = Q(pk__in=Invitation.objects.filter(user=user_id).values("game"))
    lobbies = Game.objects.filter(seated | invited, club=club_id, status=Status.LOBBY)
    for game_id in list(lobbies.order_by("created_at").values_list("pk", flat=True)):
        with locked(game_id) as game:
            if invitation := game.invitation_of(user_id):
                close_invitations(game, [invitation])
            if game.game.status == Status.LOBBY and (seat := seat_of(game.seats, user_id)):
                leaving.remove(game, seat, tell=False)
