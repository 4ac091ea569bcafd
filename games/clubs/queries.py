"""Reading a club."""

from django.db.models import QuerySet

from accounts.usernames import ANONYMOUS
from games.clubs import evenings, shapes
from games.clubs.access import Access
from games.clubs.models import Club, Member, Season
from games.models import Game
from games.queries.lists import summary_view
from games.shapes.games import GameSummary
from ligretto_site.core.json import timestamp
from ligretto_site.core.problems import NotFound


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
        "evening": club.evening,
        "next_evening": club.evening and timestamp(evenings.next_start(club.evening)),
        "claims": access.claimed.user.username if access.claimed else None,
    }


def member_json(member: Member, access: Access) -> shapes.ClubMember:
    return {
        "username": member.user.username,
        "role": shapes.ClubRole(member.role),
        "stack_size": member.stack_size,
        "has_device": not member.claim,
        "claim": (access.sees_claims and member.claim) or None,
    }


def season_json(season: Season) -> shapes.Season:
    return {
        "number": season.number,
        "name": season.name,
        "named": season.named_by is not None,
        "began_at": timestamp(season.began_at),
        "ended_at": timestamp(season.ended_at) if season.ended_at else None,
    }


def season_of(club: Club, number: int | None) -> Season:
    """Returns the club's season of that number, or the current one if `number` is None."""
    seasons = club.seasons.order_by("-number")
    if season := (seasons if number is None else seasons.filter(number=number)).first():
        return season
    raise NotFound("The club has no such season.")


def game_json(game: Game, viewer_id: int | None) -> GameSummary:
    """Returns a game's summary for the club's list. Read the game through `with_results`."""
    result = getattr(game, "result", None)
    struck_by = None
    if result and result.struck:
        struck_by = result.struck_by.public_name if result.struck_by else ANONYMOUS
    return {**summary_view(game, viewer_id), "struck_by": struck_by}


def with_results(games: QuerySet[Game]) -> QuerySet[Game]:
    return games.select_related("result__struck_by")
