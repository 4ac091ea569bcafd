"""What erasing an account does to clubs."""

from collections.abc import Collection

from accounts.personal_data import erases
from games.clubs import actions
from games.clubs.models import Club, Member, Season
from games.clubs.receivers import locked_clubs_of


@erases(Member)
def _leave_all(user_ids: Collection[int]) -> None:
    for user_id in user_ids:
        for club in locked_clubs_of([user_id]):
            actions.drop(club, user_id)


@erases(Club, Season)
def _blank_names(user_ids: Collection[int]) -> None:
    for model in (Club, Season):
        model._default_manager.filter(named_by__in=user_ids).update(name="", named_by=None)
