"""A club's table: entering a result in it, striking one, and adding it up."""

from collections import Counter
from collections.abc import Iterable
from typing import Any, NamedTuple

from django.db.models import Q, QuerySet
from django.dispatch import receiver

from accounts.models import User
from games.actions import signals
from games.clubs import actions, limits, queries, shapes
from games.clubs.models import Club, Member, Season
from games.clubs.notices import tell_members
from games.clubs.problems import SeasonOver
from games.engine.standings import standings
from games.models import Game, Place, Result
from games.problems import GameNotOver, NoSuchGame
from games.queries import Viewer
from games.results import counting
from ligretto_site.core.offload import offload

# With more games than this, the standings are worked out in a child process.
A_SHORT_HISTORY = 50


class Entrant(NamedTuple):
    """A user who has a place in a result."""

    place_id: int
    user_id: int | None
    cards_laid: int


@receiver(signals.ended)
def _enter_game(game: Game, result: Result, **_: Any) -> None:
    if game.club_id:
        rows = result.places.values_list("pk", "seat__user", "seat__cards_played")
        enter(game.club_id, result, (Entrant(*row) for row in rows))


def enter(club_id: str, result: Result, entrants: Iterable[Entrant]) -> None:
    """Enters a result in the club's season. It credits members only if two of them laid a card."""
    result.season = Season.objects.filter(club=club_id).order_by("number").last()
    result.save(update_fields=["season"])
    by_user = {each.user_id: each for each in entrants}
    members = Member.objects.filter(club=club_id, user__in=by_user, user__is_active=True)
    credited = [by_user[each] for each in members.values_list("user", flat=True)]
    if counting.was_played(each.cards_laid for each in credited):
        places = [Place(pk=each.place_id, member_id=each.user_id) for each in credited]
        Place.objects.bulk_update(places, ["member"])


def strike(club_id: str, by: Viewer, game_id: str, counts: bool) -> None:
    """Takes a game out of the table, or puts it back. Repeating it is harmless."""
    with actions.as_organiser(club_id, by) as club:
        if not club.games.filter(pk=game_id).exists():
            raise NoSuchGame
        if (result := Result.objects.filter(game=game_id).first()) is None:
            raise GameNotOver
        if result.season is None or result.season.ended_at:
            raise SeasonOver
        if result.struck == counts:
            limits.STRIKES.take(club_id)
            result.struck, result.struck_by_id = not counts, None if counts else by.user_id
            result.save(update_fields=["struck", "struck_by"])
            tell_members(club_id, "club_game_struck", game=game_id, counts=counts)


def pass_on_rows(club: Club, guest_id: int, user_id: int) -> bool:
    """Gives a guest's rows to their account, unless that would join two rows of one table.

    Returns whether the guest has kept them.
    """
    places = Place.objects.filter(result__season__club=club)
    guests, own = (places.filter(member=each) for each in (guest_id, user_id))
    shared = _ended_seasons_of(club, guest_id) & _ended_seasons_of(club, user_id)
    if shared or (guests.exists() and own.exists()):
        return True
    guests.update(member=user_id)
    Season.members.through.objects.filter(season__club=club, user=guest_id).update(user=user_id)
    return False


def take_over_rows(club: Club, claimed_id: int, user_id: int) -> None:
    """Gives a user the results of a member with no device, whose row they have claimed.

    A game in which both played stays as it is, and so does an ended season that lists both.
    """
    shared = _ended_seasons_of(club, claimed_id) & _ended_seasons_of(club, user_id)
    together = Place.objects.filter(member=user_id).values("result")
    places = Place.objects.filter(member=claimed_id).exclude(result__season__in=shared)
    places.exclude(result__in=together).update(member=user_id)
    listed = Season.members.through.objects.filter(user=claimed_id).exclude(season__in=shared)
    listed.update(user=user_id)


def _ended_seasons_of(club: Club, user_id: int) -> set[int]:
    played = Place.objects.filter(member=user_id).values("result__season")
    theirs = club.seasons.exclude(ended_at=None).filter(Q(members=user_id) | Q(pk__in=played))
    return set(theirs.values_list("pk", flat=True))


def standings_json(
    club: Club, season: Season | None, cards: str | None = None
) -> list[shapes.ClubStanding]:
    """Returns a season's standings, or those over all seasons if `season` is None.

    `cards` keeps only the results of `real` cards, or only those of `online` games.
    """
    is_long = _results(club, season, cards)[A_SHORT_HISTORY:].exists()
    return offload(_standings, club, season, cards) if is_long else _standings(club, season, cards)


def _results(club: Club, season: Season | None, cards: str | None) -> QuerySet[Result]:
    results = season.results.all() if season else Result.objects.filter(season__club=club)
    return results.filter(game__isnull=cards == "real") if cards else results


def _standings(club: Club, season: Season | None, cards: str | None) -> list[shapes.ClubStanding]:
    results = counting.in_a_clubs_table(_results(club, season, cards))
    present = listed = set(queries.members_of(club).values_list("user", flat=True))
    if season and season.ended_at:
        listed = set(season.members.values_list("pk", flat=True))
    table = standings(listed, results)
    users = User.objects.in_bulk([each.player for each in table])
    wins = Counter(
        own.player
        for result in results
        for own in result
        if all(own.merit >= each.merit for each in result)
    )
    return [
        {
            "rank": each.rank,
            "username": users[each.player].public_name,
            "automated": users[each.player].automated,
            "score": float(each.score),
            "points": each.points,
            "games": each.games,
            "wins": wins[each.player],
            "left": each.player not in present,
        }
        for each in table
    ]
