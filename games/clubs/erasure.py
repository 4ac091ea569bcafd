"""What erasing an account does to clubs, and what its export shows of them."""

from collections.abc import Collection

from accounts.personal_data import erases, shows
from games.clubs import actions
from games.clubs.models import Club, Member, Season
from games.clubs.receivers import clubs_of


@erases(Member)
def _leave_all(user_ids: Collection[int]) -> None:
    for user_id in user_ids:
        for club in clubs_of(user_id):
            actions.drop(club, user_id)


@erases(Club, Season)
def _blank_names(user_ids: Collection[int]) -> None:
    for model in (Club, Season):
        model._default_manager.filter(named_by__in=user_ids).update(name="", named_by=None)


shows("clubs", Member, "user", "club", "club__name", "role")
shows("clubs_named", Club, "named_by", "id", "name")
shows("seasons_named", Season, "named_by", "club", "number", "name")
