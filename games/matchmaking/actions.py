"""Everything that changes a seek."""

from collections.abc import Collection, Sequence
from datetime import timedelta
from typing import Any, cast

from django.db import transaction
from django.db.models import OuterRef, Q, QuerySet, Subquery
from django.dispatch import receiver
from django.utils import timezone

from accounts import blocks, signals
from accounts.models import Block, User
from games import limits, queries
from games.actions import arranging, lobby
from games.actions.signals import starting
from games.engine.rules import standard_table
from games.matchmaking.models import WAITING, Seek
from games.matchmaking.shapes import SeekStatus
from games.models import Rating
from ligretto_site import about
from ligretto_site.core.database.compiled import Compiled
from ligretto_site.core.database.locks import try_lock_users
from ligretto_site.core.problems import NotFound, invalid

# A seek expires after this long with neither a poll nor a stream from its user.
LIFETIME = timedelta(seconds=30)
KEPT_FOR = timedelta(days=1)
BOT_LEVEL = "medium"

_rating_under_lock = Compiled(
    lambda user_id: (
        User.objects.select_for_update(no_key=True)
        .filter(pk=user_id)
        .values_list(Subquery(Rating.objects.filter(user=OuterRef("pk")).values("rating")))
    )
)
_seek = Compiled(lambda seek_id, user_id: Seek.objects.filter(pk=seek_id).filter(user=user_id))


@transaction.atomic
def seek(
    user: User, preset: str, players: int, rated: bool | None = None, bots_after: int | None = None
) -> Seek:
    if rated and user.guest:
        raise invalid("rated", "A guest's games are not rated. Register first, or leave it out.")
    # A seek may become a new game, so it is held to the same limits.
    about.check_new_games()
    limits.NEW_GAMES.take(user.pk)
    lobby.check_open_games(user.pk)
    if bots_after is not None:
        limits.BOTS.check(queries.bots_at_the_tables_of(user.pk))
    # Lock the user, so that of two concurrent seeks one replaces the other, and only one waits.
    [[rating]] = _rating_under_lock(user.pk)
    Seek.objects.filter(WAITING, user=user).update(status=SeekStatus.CANCELLED)
    now = timezone.now()
    return Seek.objects.create(
        user=user,
        preset=preset,
        players=players,
        rated=not user.guest if rated is None else rated,
        automated=user.automated,
        rating=rating or 0,
        created_at=now,
        bots_at=None if bots_after is None else now + timedelta(seconds=bots_after),
        expires_at=now + LIFETIME,
    )


def seek_of(user_id: int, seek_id: str) -> Seek:
    for [found] in _seek.models(seek_id, user_id, of=[Seek]):
        return cast(Seek, found)
    raise NotFound("You have no such seek. Make one with POST /seeks.")


def has_near_match(seek: Seek) -> bool:
    """Whether a waiting seek would meet someone, if only the two agreed on `rated`."""
    same = {"preset": seek.preset, "players": seek.players, "automated": seek.automated}
    others = Seek.objects.filter(WAITING, **same, rated=not seek.rated)
    blocked = Block.objects.filter(user=seek.user_id).values("blocked")
    blocking = Block.objects.filter(blocked=seek.user_id).values("user")
    return others.exclude(user__in=blocked).exclude(user__in=blocking).exists()


def cancel(user_id: int, seek_id: str) -> Seek:
    """Cancels a waiting seek. If it is being matched, waits for that and returns it as matched."""
    Seek.objects.filter(WAITING, pk=seek_id, user=user_id).update(status=SeekStatus.CANCELLED)
    return seek_of(user_id, seek_id)


@transaction.atomic
def seat(seek_ids: Sequence[str]) -> None:
    """Seats all of these seeks or none. Their rows' locks let any number of processes try."""
    try_lock_users(Seek.objects.filter(pk__in=seek_ids).values_list("user", flat=True))
    seeks = list(
        Seek.objects.filter(
            WAITING, pk__in=seek_ids, expires_at__gt=timezone.now(), user__is_active=True
        )
        .select_related("user")
        .select_for_update(no_key=True, skip_locked=True, of=["self"])
        .order_by("created_at")
    )
    user_ids = [each.user_id for each in seeks]
    if len(seeks) < len(seek_ids) or blocks.between(user_ids) or about.maintenance():
        return
    first = seeks[0]
    table = arranging.Lineup(
        [each.user for each in seeks],
        standard_table(first.preset, first.players, between_bots=first.automated),
        first.preset,
        bots=[BOT_LEVEL] * (first.players - len(seeks)),
    )
    games = arranging.arrange([table], notice="matched", rated=first.rated)
    arranging.store(games)
    Seek.objects.filter(pk__in=seek_ids).update(status=SeekStatus.MATCHED, game=games[0].id)


@transaction.atomic
def renew_and_expire(heard_from: Collection[str], overdue: Collection[str]) -> None:
    now = timezone.now()
    # Add a spare second, so that a seek need not be written at every matchmaker step.
    _free(heard_from).update(expires_at=now + LIFETIME + timedelta(seconds=1))
    _free(overdue).filter(expires_at__lte=now).update(status=SeekStatus.EXPIRED)


def _free(seek_ids: Collection[str]) -> QuerySet[Seek]:
    waiting = Seek.objects.filter(WAITING, pk__in=seek_ids)
    unlocked = waiting.select_for_update(no_key=True, skip_locked=True).values("pk")
    return Seek.objects.filter(pk__in=unlocked)


@receiver(signals.changed)
def _cancel_if_unfit(user_id: int, **_: Any) -> None:
    is_unfit = Q(user__is_active=False) | Q(user__automated=True, automated=False)
    Seek.objects.filter(WAITING, is_unfit, user=user_id).update(status=SeekStatus.CANCELLED)


@receiver(starting)
def _cancel_for_a_game_that_starts(user_ids: Collection[int], **_: Any) -> None:
    """Cancels the seeks of people whose game starts. Only bot accounts play several at once."""
    theirs = Seek.objects.filter(WAITING, user__in=user_ids, automated=False)
    theirs.update(status=SeekStatus.CANCELLED)


def tidy_up() -> None:
    Seek.objects.filter(~WAITING, expires_at__lt=timezone.now() - KEPT_FOR).delete()
