"""Rematches: a new lobby for a finished game's players."""

from contextlib import suppress

from accounts import blocks
from accounts.models import User
from games.actions.invitations import count_invitation
from games.actions.lobby import create_game, take_seat
from games.actions.locking import LockedGame, locked
from games.actions.reservations import reserve_seat
from games.models import Game, Removal
from games.problems import AlreadyStarted, GameNotOver
from games.queries.public import seat_of
from games.shapes.events import RematchOpenedEvent
from games.shapes.games import Status
from ligretto_site.core.problems import RateLimited

MOST_EARLIER_INVITES = 20


def rematch(game_id: str, user_id: int) -> str:
    """Opens or joins a rematch, and returns its id. The old game's lock prevents duplicates."""
    with locked(game_id) as old:
        old.seat_of(user_id)
        row = old.game
        if not row.is_over:
            raise GameNotOver
        # A rematch deserted before its first deal is replaced, so that later players still get one.
        deserted = Game.objects.filter(pk=row.rematch_id, status=Status.CANCELLED, round_number=0)
        if row.rematch_id is None or deserted.exists():
            return _open(old, user_id)
        with locked(row.rematch_id) as new:
            if seat_of(new.seats, user_id) is None:
                try:
                    take_seat(new, user_id=user_id)
                except AlreadyStarted:
                    advice = f"The rematch has started without you. Watch it: it is {new.id}."
                    raise AlreadyStarted(advice) from None
        return row.rematch_id


def _open(old: LockedGame, user_id: int) -> str:
    row, is_again = old.game, old.game.rematch_id is not None
    old.check_event_limit()
    new_id = create_game(
        user_id,
        old.rules,
        row.preset,
        row.name,
        row.visibility,
        rated=not row.casual,
        named_by=row.named_by,
        pauses=row.pauses,
        club_id=row.club_id if row.club and not row.club.deleted else None,
        stack_size=old.seat_of(user_id).stack_size,
    )
    row.rematch_id = new_id
    old.append(RematchOpenedEvent(**old.stamp(), type="rematch_opened", game=new_id))

    with locked(new_id) as new:
        # A tournament's invite opens its tables to everyone, but a rematch is only for its players.
        invites = [row.invite] if row.tournament_id else row.invites[:MOST_EARLIER_INVITES]
        new.game.earlier_invites = " ".join(invites)
        removed = Removal.objects.filter(game=row).values_list("user", flat=True)
        Removal.objects.bulk_create(Removal(game=new.game, user_id=each) for each in removed)
        for seat in old.still_in:
            if seat.bot:
                take_seat(new, bot=seat.bot, stack_size=seat.stack_size)
        for user in filter(None, (User.objects.try_locked(seat.user_id) for seat in old.humans)):
            if user.pk != user_id and not blocks.between([user_id, user.pk]):
                # Rate-limit a reopened rematch's invitations, so they cannot flood the players.
                with suppress(RateLimited):
                    if is_again:
                        count_invitation(user_id, user.pk)
                    reserve_seat(new, user)
    return new_id
