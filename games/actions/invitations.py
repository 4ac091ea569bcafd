"""Inviting a player by name."""

from accounts import blocks
from accounts.models import User
from accounts.problems import NoSuchPlayer
from games import limits, problems
from games.actions.lobby import check_not_started, check_welcome
from games.actions.locking import locked
from games.actions.reservations import close_invitations, reserve_seat
from games.queries.public import seat_of
from ligretto_site.core.problems import invalid


def invite(game_id: str, host_id: int, username: str) -> None:
    """Invites a player to a lobby and reserves them a seat. Repeating the call is harmless."""
    with locked(game_id) as game:
        game.check_host(host_id)
        check_not_started(game)
        if (user := User.objects.try_locked(User.objects.named(username).pk)) is None:
            raise NoSuchPlayer
        if game.invitation_of(user.pk):
            return
        if seat_of(game.seats, user.pk):
            raise invalid("username", "That player has a seat here already.", "seated")
        blocks.check_not_blocked(host_id, by=user.pk)
        if blocks.between([host_id, user.pk]):
            raise invalid(
                "username", "You block that player. Stop blocking them first.", "you_block"
            )
        check_welcome(game, user)
        if not game.has_room:
            raise problems.GameFull
        game.check_event_limit()
        count_invitation(host_id, user.pk)
        reserve_seat(game, user)


def count_invitation(host_id: int, user_id: int) -> None:
    # The narrowest limit goes first, so one host cannot use up what a player may get from others.
    limits.INVITATIONS_TO_ONE.take(f"{host_id} {user_id}")
    limits.INVITATIONS.take(host_id)
    limits.INVITATIONS_RECEIVED.take(user_id)


def withdraw(game_id: str, caller_id: int, username: str) -> None:
    """The host withdraws an invitation, or the player declines it. Repeating it is harmless."""
    with locked(game_id) as game:
        if not game.access_of(caller_id).may_see:
            raise problems.NoSuchGame
        user = User.objects.named(username)
        if user.pk != caller_id:
            game.check_host(caller_id)
        if invitation := game.invitation_of(user.pk):
            close_invitations(game, [invitation])
