"""Everything that changes a tournament, but for its heats. `by` is None for staff."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta
from functools import partial
from typing import Any

from django.db import transaction
from django.db.models import Q
from django.dispatch import receiver
from django.utils import timezone

from accounts import blocks
from accounts.models import User
from games import problems
from games.actions import leaving, notices, staff
from games.actions.locking import LockedGame
from games.actions.locking import locked as locked_game
from games.clubs import access as clubs
from games.clubs import signals as club_signals
from games.clubs.models import Club
from games.clubs.notices import may_have_news, tell_members
from games.clubs.shapes import ClubRole
from games.engine.rules import FEWEST_PLAYERS
from games.models import Seat, new_invite
from games.queries import Viewer
from games.queries.access import is_member
from games.queries.public import seat_of
from games.shapes.games import Visibility
from games.tournaments import limits, queries
from games.tournaments.access import access_of
from games.tournaments.models import Entry, Tournament
from games.tournaments.problems import (
    HeatNotOver,
    NoSuchTournament,
    OrganiserPlays,
    TournamentOver,
)
from games.tournaments.shapes import TournamentStatus
from ligretto_site.core.problems import NotFound, invalid

ABANDONED_AFTER = timedelta(days=30)
# A start time just past is accepted, since a clock may be a little off or a form sent late.
JUST_PAST, FURTHEST_START = timedelta(minutes=5), timedelta(days=366)
# What a tournament keeps when it is run again.
COPIED = (
    *("name", "named_by", "visibility", "preset", "options", "table_size"),
    *("heat_count", "auto_start_seconds", "rated"),
)


@contextmanager
def locked(tournament_id: str) -> Iterator[Tournament]:
    with transaction.atomic():
        found = Tournament.objects.select_for_update(no_key=True).filter(pk=tournament_id).first()
        if found is None:
            raise NoSuchTournament
        yield found


def _is_on(tournament: Tournament) -> bool:
    return queries.status_of(tournament) in (TournamentStatus.OPEN, TournamentStatus.PLAYING)


def check_not_over(tournament: Tournament) -> None:
    if not _is_on(tournament):
        raise TournamentOver


@transaction.atomic
def create(
    organiser: User, visibility: str, starts_at: datetime | None = None, **columns: Any
) -> str:
    limits.NEW_TOURNAMENTS.take(organiser.pk)
    columns.setdefault("named_by", organiser.pk)
    columns.setdefault("invite", new_invite() if visibility == Visibility.PRIVATE else "")
    tournament = Tournament(
        organiser=organiser, visibility=visibility, created_at=timezone.now(), **columns
    )
    plan_start(tournament, starts_at)
    tournament.save(force_insert=True)
    if (club_id := tournament.club_id) and may_have_news(club_id):
        tell_members(club_id, "club_tournament_opened", organiser.pk, tournament=tournament.id)
    return tournament.id


def run_again(tournament_id: str, organiser: User, by: Viewer) -> str:
    """Opens a copy of a tournament that is over, with no players. A repeat finds that copy."""
    with locked(tournament_id) as old:
        access_of(old, by).check_organiser()
        if _is_on(old):
            raise problems.GameNotOver("This tournament is still on. Run it again when it is over.")
        if old.again and _is_on(old.again):
            access_of(old.again, Viewer(by.user_id, old.invite)).check()
            return old.again.id
        club = old.club if old.club and not old.club.deleted else None
        if club:
            clubs.access_of(club, Viewer(by.user_id, club.invite)).check(ClubRole.MEMBER)
        copied = {name: getattr(old, name) for name in COPIED}
        # The link that people have still works. Not in a club, which may have removed some of them.
        if not old.club_id:
            copied["invite"] = old.invite
        old.again_id = create(organiser, club=club, **copied)
        old.save()
        return old.again_id


def plan_start(tournament: Tournament, starts_at: datetime | None) -> None:
    now = timezone.now()
    if starts_at and not now - JUST_PAST <= starts_at <= now + FURTHEST_START:
        raise invalid(
            "starts_at",
            "Send a time in the coming year, with its time zone.",
            "not_in_the_coming_year",
        )
    tournament.starts_at = tournament.next_heat_at = starts_at
    tournament.abandoned_at = (starts_at or now) + ABANDONED_AFTER


def join(tournament_id: str, user: User, invite: str) -> None:
    """Enters a user in a tournament. Repeating the call is harmless."""
    with locked(tournament_id) as tournament:
        (access := access_of(tournament, Viewer(user.pk, invite))).check()
        check_not_over(tournament)
        entry = tournament.entries.filter(user=user).first()
        if entry and entry.state == Entry.State.IN:
            return
        is_ousted = entry and entry.state == Entry.State.OUSTED
        if (entry and entry.state in Entry.SHUT_OUT) or (
            is_ousted and not is_member(user.pk, tournament.club_id)
        ):
            raise problems.Removed("You were removed from this tournament.")
        if access.may_organise and not access.plays and tournament.heat:
            raise OrganiserPlays("You are this tournament's referee, so you cannot enter now.")
        blocks.check_not_blocked(user.pk, by=tournament.organiser_id or 0)
        if user.automated and not tournament.rules.allow_bots:
            raise problems.BotsNotAllowed("This tournament is closed to bot accounts.")
        if tournament.heat == tournament.heat_count:
            raise problems.AlreadyStarted("Its last heat has begun, so it is too late to enter.")
        if queries.players_in(tournament).count() >= limits.MOST_PLAYERS:
            raise problems.GameFull(f"A tournament has at most {limits.MOST_PLAYERS} players.")
        tournament.entries.update_or_create(user=user, defaults={"state": Entry.State.IN})
        if tournament.heat and not tournament.heat_is_on and tournament.next_heat_at is None:
            plan_next_heat(tournament)  # the heat may have been put off for lack of players
        if not tournament.heat and tournament.starts_at and tournament.next_heat_at is None:
            tournament.next_heat_at = tournament.starts_at
            tournament.save()


def plan_next_heat(tournament: Tournament) -> None:
    if (pause := tournament.auto_start_seconds) is not None:
        tournament.next_heat_at = timezone.now() + timedelta(seconds=pause)
    tournament.save()


def leave(tournament_id: str, viewer: Viewer) -> None:
    """Withdraws a player, whose results stand. Repeating the call is harmless."""
    with locked(tournament_id) as tournament:
        access_of(tournament, viewer).check()
        check_not_over(tournament)
        if (entry := tournament.entries.filter(user=viewer.user_id or 0).first()) is None:
            raise problems.NotSeated("You have not entered this tournament.")
        if entry.state == Entry.State.IN:
            _leave(tournament, entry)


def _leave(tournament: Tournament, entry: Entry) -> None:
    entry.state = Entry.State.LEFT
    entry.save()
    _from_their_table(tournament, entry.user_id, leaving.unseat)


def remove(tournament_id: str, by: Viewer | None, player: str | User) -> bool:
    """Removes a player for good, even after the end. Returns whether that changed anything."""
    with locked(tournament_id) as tournament:
        access_of(tournament, by).check_referee()
        user = User.objects.named(player) if isinstance(player, str) else player
        if (entry := tournament.entries.filter(user=user).first()) is None:
            raise NotFound("That player has not entered this tournament.")
        if entry.state == Entry.State.REMOVED:
            return False
        if by and by.user_id == user.pk:  # an organiser who removes themselves has only left
            _leave(tournament, entry)
            return True
        entry.state = Entry.State.REMOVED
        entry.save()
        if not _from_their_table(tournament, user.pk, partial(leaving.remove, by_referee=True)):
            notices.send_to([user.pk], "removed", tournament=tournament.id)
        _replace_invite(tournament)
        return True


@receiver(club_signals.removed)
def remove_with_their_membership(club: Club, user_id: int, by: int, **_: Any) -> None:
    """Ousts a removed member from the club's tournaments. Their results stand, and the
    tournaments that they organised pass to whoever removed them."""
    entered = Q(pk__in=Entry.objects.filter(user=user_id).values("tournament"))
    theirs = club.tournaments.filter(entered | Q(organiser=user_id))
    for tournament in list(theirs.select_for_update(no_key=True).order_by("pk")):
        if tournament.organiser_id == user_id:
            tournament.organiser_id = by
            tournament.save()
        if not tournament.is_over and queries.status_of(tournament) != TournamentStatus.FINISHED:
            entry = tournament.entries.filter(user=user_id, state__in=Entry.LET_IN)
            entry.update(state=Entry.State.OUSTED)
            unseat = partial(leaving.remove, by_referee=True, tell=False)
            _from_their_table(tournament, user_id, unseat)
            _replace_invite(tournament)


def _from_their_table(
    tournament: Tournament, user_id: int | None, unseat: Callable[[LockedGame, Seat], None]
) -> bool:
    """Calls `unseat` on a user's seat at an unfinished table. Returns whether they had one."""
    for table in queries.in_play(tournament).filter(game__seats__user=user_id or 0):
        with locked_game(table.game_id) as game:
            if (seat := seat_of(game.still_in, user_id)) and not game.game.is_over:
                unseat(game, seat)
                return True
    return False


def _replace_invite(tournament: Tournament) -> None:
    if tournament.invite:
        tournament.invite = new_invite()
        tournament.save()
        tournament.games.update(earlier_invites=tournament.invite)


def note_end_of_heat(tournament: Tournament) -> None:
    """Tells everyone that the heat has ended. The caller holds the lock, and saves the row."""
    if tournament.heat_is_on and tournament.status != TournamentStatus.CANCELLED:
        players = queries.players_in(tournament).values_list("user", flat=True)
        told = {tournament.organiser_id, *players}
        notices.send_to(told, "heat_ended", tournament=tournament.id, heat=tournament.heat)
    tournament.heat_is_on = False


def finish(tournament_id: str, by: Viewer | None) -> bool:
    """Ends a tournament between heats, as it stands. Returns False if it had already finished."""
    with locked(tournament_id) as tournament:
        access_of(tournament, by).check_organiser()
        if queries.status_of(tournament) == TournamentStatus.FINISHED:
            return False
        check_not_over(tournament)
        if not tournament.heat:
            raise HeatNotOver("No heat has been played. Start one, or cancel the tournament.")
        if queries.players_in(tournament).count() >= FEWEST_PLAYERS:
            access_of(tournament, by).check_referee()
        if queries.in_play(tournament).exists():
            raise HeatNotOver
        note_end_of_heat(tournament)
        close(tournament, TournamentStatus.FINISHED)
        return True


def end_table(tournament_id: str, by: Viewer | None, game_id: str) -> None:
    """Ends a table early. Its round is scored and it counts as it stands. Repeating is harmless."""
    with locked(tournament_id) as tournament:
        access_of(tournament, by).check_referee()
        if not tournament.tables.filter(game=game_id).exists():
            raise NotFound("That game is no table of this tournament.")
        with suppress(problems.GameOver):
            staff.cancel(game_id)


def cancel(tournament_id: str, by: Viewer | None) -> bool:
    """Cancels a tournament and its tables. Returns False if it was already cancelled."""
    with locked(tournament_id) as tournament:
        access_of(tournament, by).check_organiser()
        if tournament.status == TournamentStatus.CANCELLED:
            return False
        check_not_over(tournament)
        if by:  # cancelling is no way out of a game that the organiser is losing
            _from_their_table(tournament, by.user_id, leaving.unseat)
        close(tournament, TournamentStatus.CANCELLED)
        # Each table ends in its own short transaction. If this process dies, the scheduler does it.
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
    return bool(
        Tournament.objects.filter(pk=tournament_id).exclude(name="").update(name="", named_by=None)
    )
