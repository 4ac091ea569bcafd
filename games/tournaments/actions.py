"""Everything that changes a tournament, but for its heats. `by` is None for staff."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone

from accounts import blocks
from accounts.models import User
from games import problems
from games.actions import leaving, staff
from games.actions.lobby import new_invite
from games.actions.locking import locked as locked_game
from games.models import Onlooker
from games.public import seat_of
from games.queries import Viewer
from games.shapes.games import Visibility
from games.tournaments import limits, queries
from games.tournaments.models import Entry, Tournament
from games.tournaments.problems import NoSuchTournament, NotOrganiser, TournamentOver
from games.tournaments.shapes import TournamentStatus
from ligretto_site.core.problems import NotFound

ABANDONED_AFTER = timedelta(days=30)


@contextmanager
def locked(tournament_id: str) -> Iterator[Tournament]:
    with transaction.atomic():
        found = Tournament.objects.select_for_update(no_key=True).filter(pk=tournament_id).first()
        if found is None:
            raise NoSuchTournament
        yield found


def check_organiser(tournament: Tournament, by: Viewer | None) -> None:
    if by and queries.check_visible(tournament, by).organiser_id != by.user_id:
        raise NotOrganiser


def check_not_over(tournament: Tournament) -> None:
    if queries.status_of(tournament) not in (TournamentStatus.OPEN, TournamentStatus.PLAYING):
        raise TournamentOver


@transaction.atomic
def create(organiser: User, visibility: str, **columns: Any) -> str:
    limits.NEW_TOURNAMENTS.take(organiser.pk)
    now = timezone.now()
    tournament = Tournament.objects.create(
        organiser=organiser,
        visibility=visibility,
        invite=new_invite() if visibility == Visibility.PRIVATE else "",
        created_at=now,
        abandoned_at=now + ABANDONED_AFTER,
        **columns,
    )
    Onlooker.objects.create(part_of=tournament.path, user=organiser)
    return tournament.id


def join(tournament_id: str, user: User, invite: str) -> None:
    """Repeating it is harmless."""
    with locked(tournament_id) as tournament:
        queries.check_visible(tournament, Viewer(user.pk, invite))
        check_not_over(tournament)
        entry = tournament.entries.filter(user=user).first()
        if entry and entry.state == Entry.State.IN:
            return
        if entry and entry.state == Entry.State.REMOVED:
            raise problems.Removed("You were removed from this tournament.")
        blocks.check_not_blocked(user.pk, by=tournament.organiser_id or 0)
        if user.automated and not tournament.rules.allow_bots:
            raise problems.BotsNotAllowed("This tournament is closed to bot accounts.")
        if tournament.heat == tournament.heat_count:
            raise problems.AlreadyStarted("Its last heat has begun, so it is too late to enter.")
        if queries.players_in(tournament).count() >= limits.MOST_PLAYERS:
            raise problems.GameFull(f"A tournament has at most {limits.MOST_PLAYERS} players.")
        tournament.entries.update_or_create(user=user, defaults={"state": Entry.State.IN})
        Onlooker.objects.get_or_create(part_of=tournament.path, user=user)
        if tournament.heat and not tournament.heat_is_on and tournament.next_heat_at is None:
            plan_next_heat(tournament)  # it may have been put off for want of players


def plan_next_heat(tournament: Tournament) -> None:
    if (pause := tournament.auto_start_seconds) is not None:
        tournament.next_heat_at = timezone.now() + timedelta(seconds=pause)
    tournament.save()


def leave(tournament_id: str, viewer: Viewer) -> None:
    """Their results stand. Repeating it is harmless."""
    with locked(tournament_id) as tournament:
        queries.check_visible(tournament, viewer)
        check_not_over(tournament)
        if (entry := tournament.entries.filter(user=viewer.user_id or 0).first()) is None:
            raise problems.NotSeated("You have not entered this tournament.")
        if entry.state == Entry.State.IN:
            _take_out(tournament, entry, Entry.State.LEFT)


def remove(tournament_id: str, by: Viewer | None, username: str) -> bool:
    """Returns whether they had not been removed already."""
    with locked(tournament_id) as tournament:
        check_organiser(tournament, by)
        check_not_over(tournament)
        if (entry := tournament.entries.filter(user=User.objects.named(username)).first()) is None:
            raise NotFound("That player has not entered this tournament.")
        is_news = entry.state != Entry.State.REMOVED
        # An organiser who removes themselves has only left.
        is_organiser = entry.user_id == tournament.organiser_id
        _take_out(tournament, entry, Entry.State.LEFT if is_organiser else Entry.State.REMOVED)
        if not is_organiser:
            Onlooker.objects.filter(part_of=tournament.path, user=entry.user_id).delete()
        return is_news


def _take_out(tournament: Tournament, entry: Entry, state: Entry.State) -> None:
    entry.state = state
    entry.save()
    for table in queries.in_play(tournament).filter(game__seats__user=entry.user_id):
        with locked_game(table.game_id) as game:
            seat = seat_of(game.still_in, entry.user_id)
            if seat and not game.game.is_over:
                leaving.unseat(game, seat, is_removed=state == Entry.State.REMOVED)


def end_table(tournament_id: str, by: Viewer | None, game_id: str) -> None:
    """Its round is scored, and it counts as it stands. Repeating it is harmless."""
    with locked(tournament_id) as tournament:
        check_organiser(tournament, by)
        if not tournament.tables.filter(game=game_id).exists():
            raise NotFound("That game is no table of this tournament.")
        with suppress(problems.GameOver):
            staff.cancel(game_id)


def cancel(tournament_id: str, by: Viewer | None) -> bool:
    """Returns whether it was still on."""
    with locked(tournament_id) as tournament:
        check_organiser(tournament, by)
        if tournament.status == TournamentStatus.CANCELLED:
            return False
        check_not_over(tournament)
        close(tournament, TournamentStatus.CANCELLED)
        # Each in a short transaction of its own. If this process dies, the steward does it.
        transaction.on_commit(lambda: end_all_tables(tournament), robust=True)
        return True


def close(tournament: Tournament, status: TournamentStatus) -> None:
    tournament.status, tournament.next_heat_at, tournament.abandoned_at = status, None, None
    tournament.save()


def end_all_tables(tournament: Tournament) -> None:
    for game_id in queries.in_play(tournament).values_list("game", flat=True):
        with suppress(problems.GameOver):
            staff.cancel(game_id)


def blank_name(tournament_id: str) -> bool:
    return bool(Tournament.objects.filter(pk=tournament_id).exclude(name="").update(name=""))
