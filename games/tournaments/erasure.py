"""What erasing an account does to tournaments, and what its export shows of them."""

from collections.abc import Collection

from accounts.personal_data import erases, keeps, shows, shows_nothing
from games.clubs.erasure import tell_of_erased_names
from games.clubs.models import Club
from games.tournaments.models import Entry, HeatTable, Tournament


@erases(Tournament)
def _blank_names(user_ids: Collection[int]) -> None:
    named = Tournament.objects.filter(named_by__in=user_ids)
    tell_of_erased_names(Club.objects.filter(pk__in=named.values("club")), user_ids)
    named.update(name="", named_by=None)


keeps(Entry, HeatTable)
shows("tournaments_organised", Tournament, "organiser", "id", "created_at")
shows("tournaments_named", Tournament, "named_by", "id", "name")
shows("tournaments_entered", Entry, "user", "tournament", "state")
shows_nothing(HeatTable)
