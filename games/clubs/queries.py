"""Reading a club."""

from collections import Counter

from django.db.models import QuerySet

from games.clubs import shapes
from games.clubs.access import Access
from games.clubs.models import Club, Member, Season
from games.engine.standings import standings
from games.models import Game
from games.queries.results import results_of
from games.shapes.games import Status
from ligretto_site.core.json import timestamp
from ligretto_site.core.offload import offload
from ligretto_site.core.problems import NotFound

# With more games, the standings are too much work for the server's own process.
A_SHORT_HISTORY = 50


def members_of(club: Club) -> QuerySet[Member]:
    return club.members.filter(user__is_active=True).order_by("pk")


def organisers_of(club: Club) -> list[int]:
    organisers = members_of(club).filter(role=shapes.ClubRole.ORGANISER)
    return list(organisers.values_list("user", flat=True))


def club_json(club: Club, access: Access) -> shapes.Club:
    return {
        "id": club.id,
        "name": club.name,
        "invite": access.invite,
        "preset": club.preset,
        "rules": club.rules.as_json(),
        "role": access.role,
    }


def member_json(member: Member) -> shapes.ClubMember:
    return {"username": member.user.username, "role": shapes.ClubRole(member.role)}


def season_json(season: Season) -> shapes.Season:
    return {
        "number": season.number,
        "name": season.name,
        "began_at": timestamp(season.began_at),
        "ended_at": timestamp(season.ended_at) if season.ended_at else None,
    }


def season_of(club: Club, number: int | None) -> Season:
    """With no number, the present one."""
    seasons = club.seasons.order_by("-number")
    if season := (seasons if number is None else seasons.filter(number=number)).first():
        return season
    raise NotFound("The club has no such season.")


def standings_json(club: Club, season: Season | None) -> list[shapes.ClubStanding]:
    """With no season, over them all."""
    is_long = _counted(club, season)[A_SHORT_HISTORY:].exists()
    return offload(_standings, club, season) if is_long else _standings(club, season)


def _counted(club: Club, season: Season | None) -> QuerySet[Game]:
    games = club.games.filter(status=Status.FINISHED, set_deals=False)
    if season:
        games = games.filter(ended_at__gte=season.began_at)
    return games.filter(ended_at__lt=season.ended_at) if season and season.ended_at else games


def _standings(club: Club, season: Season | None) -> list[shapes.ClubStanding]:
    columns = ("user", "user__username", "user__automated")
    members = {pk: shown for pk, *shown in members_of(club).values_list(*columns)}
    results = [
        result
        for result in results_of(_counted(club, season).values("pk"), user__in=members)
        if sum(each.laid_a_card for each in result) >= 2
    ]
    wins = Counter(
        own.player
        for result in results
        for own in result
        if all(own.merit >= each.merit for each in result)
    )
    return [
        {
            "rank": each.rank,
            "username": members[each.player][0],
            "automated": members[each.player][1],
            "score": float(each.score),
            "points": each.points,
            "games": each.games,
            "wins": wins[each.player],
        }
        for each in standings(members, results)
    ]
