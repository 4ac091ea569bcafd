"""Telling a club's members what happens in it."""

from collections.abc import Sequence
from typing import Any

from django.dispatch import receiver

from accounts.models import Block
from games.actions import notices, signals
from games.clubs import limits
from games.clubs.models import Member
from games.models import Game, Seat
from games.results.counting import was_played
from ligretto_site.core.problems import RateLimited


def tell_members(club_id: str, type: str, unless_blocking: int = 0, **details: object) -> None:
    blockers = Block.objects.filter(blocked=unless_blocking).values("user")
    members = Member.objects.filter(club=club_id, claim="").exclude(user__in=blockers)
    notices.send_to_many(members, type, {**details, "club": club_id}, queue=club_id)


def may_have_news(club_id: str) -> bool:
    """Whether a rate limit allows more club news that needs no play, such as a new lobby."""
    try:
        limits.NEWS.take_here(club_id)
    except RateLimited:
        return False
    return True


@receiver(signals.opened)
def _tell_of_new_game(game: Game, user_id: int, **_: Any) -> None:
    if game.club_id and may_have_news(game.club_id):
        tell_members(game.club_id, "club_game_opened", user_id, **notices.about(game))


@receiver(signals.ended)
def _tell_of_ended_game(game: Game, seats: Sequence[Seat], **_: Any) -> None:
    by_people = was_played(seat.cards_played for seat in seats if seat.user_id)
    if game.club_id and (by_people or may_have_news(game.club_id)):
        tell_members(game.club_id, "club_game_ended", 0, **notices.about(game))
