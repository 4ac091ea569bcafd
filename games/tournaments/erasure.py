"""What erasing an account does to tournaments."""

from collections.abc import Collection

from accounts.personal_data import erases, keeps
from games.tournaments.models import Entry, HeatTable, Tournament


@erases(Tournament)
def _blank_names(user_ids: Collection[int]) -> None:
    Tournament.objects.filter(organiser__in=user_ids).update(name="")


keeps(Entry, HeatTable)
