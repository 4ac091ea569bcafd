"""Telling a club's members what happens in it."""

from typing import Any

from django.dispatch import receiver

from accounts.models import Block
from games.actions import notices, signals
from games.clubs.models import Member
from games.models import Game


def tell_members(club_id: str, type: str, unless_blocking: int = 0, **details: object) -> None:
    blockers = Block.objects.filter(blocked=unless_blocking).values("user")
    members = Member.objects.filter(club=club_id).exclude(user__in=blockers)
    notices.send_to_many(members, type, {**details, "club": club_id})


@receiver(signals.opened)
def _tell_of_new_game(game: Game, user_id: int, **_: Any) -> None:
    if game.club_id:
        tell_members(game.club_id, "club_game_opened", user_id, **notices.about(game))


@receiver(signals.ended)
def _tell_of_ended_game(game: Game, **_: Any) -> None:
    if game.club_id:
        tell_members(game.club_id, "club_game_ended", 0, **notices.about(game))
