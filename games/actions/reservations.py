"""Reserving a seat for an invited player, and releasing it."""

from collections.abc import Sequence

from accounts import blocks
from accounts.models import User
from games.actions.locking import LockedGame
from games.models import Invitation
from games.queries.public import seat_of
from games.shapes.events import InvitationClosedEvent, PlayerInvitedEvent


def reserve_seat(game: LockedGame, user: User) -> None:
    held = game.invitations  # load the cached list before the new row exists
    held.append(Invitation.objects.create(game=game.game, user=user))
    _tell_of_invited(game)
    game.notify("invited", user.pk)


def close_invitations(game: LockedGame, closed: Sequence[Invitation] | None = None) -> None:
    """Closes these invitations, or all. Each player is told, for their other devices."""
    if not (closed := list(game.invitations if closed is None else closed)):
        return
    game.invitations = [each for each in game.invitations if each not in closed]
    Invitation.objects.filter(pk__in=[each.pk for each in closed]).delete()
    game.append(
        InvitationClosedEvent(**game.stamp(), type="invitation_closed", invited=_names(game))
    )
    game.notify("invitation_closed", *(each.user_id for each in closed))


def update_invited(game: LockedGame, user_id: int) -> None:
    """Updates the lobby's list of the invited, after a change to this user's account."""
    if (invitation := game.invitation_of(user_id)) is None:
        return
    is_blocked = blocks.between([user_id, game.host_id])
    if invitation.user.is_active and not is_blocked and not seat_of(game.seats, user_id):
        _tell_of_invited(game)
    else:
        close_invitations(game, [invitation])


def _tell_of_invited(game: LockedGame) -> None:
    game.append(PlayerInvitedEvent(**game.stamp(), type="player_invited", invited=_names(game)))


def _names(game: LockedGame) -> list[str]:
    return [each.user.public_name for each in game.invitations]
