"""What erasing an account does to clubs, and what its export shows of them."""

from collections.abc import Collection

from django.db.models import Q, QuerySet

from accounts.personal_data import deletes, erases, keeps, shows
from games.actions import notices
from games.clubs import actions, queries
from games.clubs.models import Club, FormerMember, Member, Season
from games.clubs.receivers import clubs_of


@erases(Member)
def _leave_all(user_ids: Collection[int]) -> None:
    for user_id in user_ids:
        for club in clubs_of(user_id):
            actions.drop(club, user_id)


@erases(Club, Season)
def _blank_names(user_ids: Collection[int]) -> None:
    named = Q(named_by__in=user_ids) | Q(seasons__named_by__in=user_ids)
    tell_of_erased_names(Club.objects.filter(named), user_ids)
    for model in (Club, Season):
        model._default_manager.filter(named_by__in=user_ids).update(name="", named_by=None)


def tell_of_erased_names(clubs: QuerySet[Club], erased: Collection[int]) -> None:
    """Tells these clubs' remaining organisers, so that they can choose new names."""
    for club in clubs.distinct():
        organisers = set(queries.organisers_of(club)) - set(erased)
        notices.send_to(organisers, "club_name_erased", club=club.id)


deletes(FormerMember, "user")
keeps(Season.members.through)
shows("seasons_completed", Season.members.through, "user", "season__club", "season__number")
shows("clubs_left", FormerMember, "user", "club")


shows("clubs", Member, "user", "club", "club__name", "role", "stack_size")
shows("clubs_named", Club, "named_by", "id", "name")
shows("seasons_named", Season, "named_by", "club", "number", "name")
