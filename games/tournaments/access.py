"""Who may see a tournament, and run it. Every route, stream and preview asks `access_of`."""

from typing import NamedTuple

from django.db.models import Q, QuerySet

from games.clubs.access import Roles
from games.clubs.models import Member
from games.clubs.shapes import ClubRole
from games.problems import NotOrganiser
from games.queries import Viewer
from games.shapes.games import Visibility
from games.tournaments.models import Entry, Tournament
from games.tournaments.problems import NoSuchTournament, OrganiserPlays


class People(NamedTuple):
    """The entries and club roles that decide access: everyone's, or only one viewer's."""

    # By user id: the entry's state, and whether they have been seated in a heat.
    entries: dict[int | None, tuple[str, bool]]
    club_roles: Roles


class Access(NamedTuple):
    may_see: bool
    may_organise: bool
    # Whether the viewer plays. An organiser is a player or a referee, never both.
    plays: bool
    # None unless this viewer is given the tournament's invite.
    invite: str | None

    def fields(self) -> dict[str, object]:
        """Returns the fields of the API's Tournament that depend on the viewer."""
        may_referee = self.may_organise and not self.plays
        return {
            "invite": self.invite,
            "may_organise": self.may_organise,
            "may_referee": may_referee,
        }

    def check(self) -> None:
        if not self.may_see:
            raise NoSuchTournament

    def check_organiser(self) -> None:
        self.check()
        if not self.may_organise:
            raise NotOrganiser

    def check_referee(self) -> None:
        self.check_organiser()
        if self.plays:
            raise OrganiserPlays


STAFF = Access(may_see=True, may_organise=True, plays=False, invite=None)


def access_of(
    tournament: Tournament, viewer: Viewer | None, people: People | None = None
) -> Access:
    """Decides what a viewer may see and do in a tournament. No viewer means staff, in the admin.

    It makes no query if it is given the tournament's `people`.
    """
    if viewer is None:
        return STAFF
    user_id = viewer.user_id or 0
    if people is None:
        own = Member.objects.filter(user=user_id, club__in={tournament.club_id} - {None})
        people = People(entries_of(tournament, user=user_id), dict(own.values_list("user", "role")))
    state, was_seated = people.entries.get(user_id, ("", False))
    role = people.club_roles.get(user_id)
    may_organise = user_id == tournament.organiser_id or role == ClubRole.ORGANISER
    is_in_it = may_organise or state in Entry.LET_IN
    is_public = tournament.visibility == Visibility.PUBLIC
    return Access(
        may_see=is_public or is_in_it or bool(role) or viewer.holds(tournament.invite),
        may_organise=may_organise,
        plays=was_seated or (state == Entry.State.IN and tournament.heat > 0),
        invite=(tournament.invite or None) if is_in_it and "play" in viewer.scopes else None,
    )


def entries_of(tournament: Tournament, **whose: int) -> dict[int | None, tuple[str, bool]]:
    rows = tournament.entries.filter(**whose).values_list("user", "state", "was_seated")
    return {user_id: (state, was_seated) for user_id, state, was_seated in rows}


def visible(tournament_id: str, viewer: Viewer | None) -> Tournament:
    """Reads a tournament. Raises NoSuchTournament if the viewer may not see it."""
    tournament = Tournament.objects.filter(pk=tournament_id).select_related("organiser").first()
    if tournament is None:
        raise NoSuchTournament
    access_of(tournament, viewer).check()
    return tournament


def is_theirs(user_id: int | None) -> Q:
    """Returns a filter for the tournaments that a user organises or has entered."""
    entered = Entry.objects.filter(user=user_id or 0, state__in=Entry.LET_IN)
    return Q(organiser=user_id or 0) | Q(pk__in=entered.values("tournament"))


def visible_to(user_id: int | None) -> QuerySet[Tournament]:
    """For lists: the tournaments that `access_of` shows to a user who sends no invite."""
    clubs = Member.objects.filter(user=user_id or 0).values("club")
    may_see = Q(visibility=Visibility.PUBLIC) | is_theirs(user_id) | Q(club__in=clubs)
    return Tournament.objects.filter(may_see).select_related("organiser")
