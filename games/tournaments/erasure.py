"""What erasing an account does to tournaments, and what its export shows of them."""

from collections.abc import Collection

from accounts.personal_data import erases, keeps, shows, shows_nothing
from games.tournaments.models import Entry, HeatTable, Tournament


@erases(Tournament)
def _blank_names(user_ids: Collection[int]) -> None:
    Tournament.objects.filter(organiser__in=user_ids).update(name="")


keeps(Entry, HeatTable)
shows("tournaments_organised", Tournament, "organiser", "id", "name", "created_at")
shows("tournaments_entered", Entry, "user", "tournament", "state")
shows_nothing(HeatTable)
