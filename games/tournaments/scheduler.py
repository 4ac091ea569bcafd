"""The background job that unseats absent players, ends heats and starts scheduled ones."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial

from django.db.models import F, OuterRef, Q, Subquery
from django.utils import timezone

from games.actions import leaving
from games.actions.locking import locked_if_free
from games.models import Round
from games.problems import NotEnoughPlayers, TooManyGames
from games.shapes.games import Status
from games.tournaments import actions, heats, queries
from games.tournaments.models import HeatTable, Tournament
from games.tournaments.problems import HeatNotOver, TournamentOver
from games.tournaments.shapes import TournamentStatus
from ligretto_site.core.errors import report
from ligretto_site.core.jobs import Job
from ligretto_site.core.problems import Maintenance

# A player who has made no move this long after a deal is absent.
ABSENT_AFTER = timedelta(seconds=60)
# If the scheduler has not run for this long, the server or database was down and nobody could move.
OUTAGE = timedelta(seconds=15)

Chore = Callable[[], None]


class Scheduler:
    def __init__(self) -> None:
        self._up_since = self._looked_at = timezone.now()

    def step(self) -> float:
        for chore in self.due():
            try:
                chore()
            except Exception as error:  # one tournament's trouble must not hold up another
                report(error)
        return 1.0

    def due(self) -> list[Chore]:
        now = timezone.now()
        if now - self._looked_at > OUTAGE:
            self._up_since = now
        self._looked_at = now
        waiting = _is_deserted(now) | Q(abandoned_at__isnull=False, next_heat_at__lte=now)
        chores: list[Chore] = []
        for tournament in Tournament.objects.filter(Q(heat_is_on=True) | waiting):
            if not tournament.heat_is_on:
                chores.append(partial(_go_on, tournament.id))
            elif tournament.is_over or not queries.in_play(tournament).exists():
                chores.append(partial(_end_heat, tournament))
            elif now - self._up_since >= ABSENT_AFTER:
                chores += [partial(_call_the_roll, *each) for each in _uncalled(tournament, now)]
        return chores


def _is_deserted(now: datetime) -> Q:
    """Filters for tournaments that have waited too long for a heat, or lost their organiser."""
    has_gone = Q(organiser=None) | Q(organiser__is_active=False)
    has_gone &= Q(club=None) | Q(club__deleted=True)  # a live club's organisers can run it
    return Q(abandoned_at__isnull=False) & (
        Q(abandoned_at__lte=now) | has_gone & Q(next_heat_at=None)
    )


def _uncalled(tournament: Tournament, now: datetime) -> list[tuple[str, int]]:
    latest = Round.objects.filter(game=OuterRef("game"), number=OuterRef("game__round_number"))
    tables = queries.in_play(tournament).annotate(dealt_at=Subquery(latest.values("started_at")))
    due = tables.filter(
        game__status=Status.PLAYING,
        roll_called__lt=F("game__round_number"),
        dealt_at__lte=now - ABSENT_AFTER,
    )
    return list(due.values_list("game", "game__round_number"))


def _call_the_roll(game_id: str, round_number: int) -> None:
    """Unseats players who have made no move this round. They are seated again next heat."""
    with locked_if_free([game_id]) as games:
        for game in games:
            HeatTable.objects.filter(game=game_id).update(roll_called=round_number)
            if (game.game.status, game.game.round_number) != (Status.PLAYING, round_number):
                return
            absent = [seat for seat in game.still_in if not game.table.seats[seat.number].moves]
            if len(absent) == len(game.still_in):
                leaving.cancel(game, reason="timeout")
            for seat in absent:
                if not game.game.is_over:
                    game.notify("seat_lost", seat.user_id)
                    leaving.unseat(game, seat, why="absent")


def _end_heat(seen: Tournament) -> None:
    if seen.is_over:
        actions.end_all_tables(seen)
    with actions.locked(seen.id) as tournament:
        if not tournament.heat_is_on or queries.in_play(tournament).exists():
            return
        actions.note_end_of_heat(tournament)
        if tournament.is_over:
            tournament.save()
        elif tournament.heat == tournament.heat_count:
            actions.close(tournament, TournamentStatus.FINISHED)
        else:
            tournament.abandoned_at = timezone.now() + actions.ABANDONED_AFTER
            actions.plan_next_heat(tournament)


def _go_on(tournament_id: str) -> None:
    """Starts a waiting tournament's next heat, or cancels the tournament if it is deserted."""
    now = timezone.now()
    waiting = Tournament.objects.filter(pk=tournament_id)
    if waiting.filter(_is_deserted(now)).exists():
        actions.cancel(tournament_id, by=None)
        return
    try:
        # These errors mean that someone else got there first, or that new games must wait.
        with suppress(HeatNotOver, TournamentOver, Maintenance, TooManyGames):
            planned = heats.plan(tournament_id, by=None)
            if waiting.filter(next_heat_at__lte=now, heat=planned.heat - 1).exists():
                heats.start(planned)
    except NotEnoughPlayers:
        waiting.update(next_heat_at=None)  # put the heat off until someone enters


job = Job(Scheduler().step)
