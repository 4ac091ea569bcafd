"""Changing a tournament's plan."""

from datetime import datetime
from typing import Any

from games.problems import AlreadyStarted
from games.queries import Viewer
from games.tournaments import actions
from games.tournaments.access import access_of
from games.tournaments.models import Tournament
from games.tournaments.shapes import TournamentStatus
from ligretto_site.core.problems import invalid


def change(tournament_id: str, by: Viewer, **changes: Any) -> None:
    with actions.locked(tournament_id) as tournament:
        access_of(tournament, by).check_organiser()
        actions.check_not_over(tournament)
        if changes.get("name", tournament.name) != tournament.name:
            tournament.name, tournament.named_by = changes["name"], by.user_id
        if (starts_at := changes.get("starts_at", tournament.starts_at)) != tournament.starts_at:
            _move_start(tournament, starts_at)
        if (heats := changes.get("heats", tournament.heat_count)) != tournament.heat_count:
            _count_heats(tournament, by, heats)
        is_between_heats = tournament.heat > 0 and not tournament.heat_is_on
        pause = changes.get("auto_start_seconds", tournament.auto_start_seconds)
        if pause != tournament.auto_start_seconds:
            tournament.auto_start_seconds = pause
            if is_between_heats:
                tournament.next_heat_at = None
                actions.plan_next_heat(tournament)
        if is_between_heats and tournament.heat == tournament.heat_count:
            actions.close(tournament, TournamentStatus.FINISHED)
        tournament.save()


def _move_start(tournament: Tournament, starts_at: datetime | None) -> None:
    if tournament.heat:
        raise AlreadyStarted("Its first heat has begun, so its start cannot be moved.")
    actions.plan_start(tournament, starts_at)


def _count_heats(tournament: Tournament, by: Viewer, heats: int) -> None:
    # The number of heats can decide who wins, so once play has begun only a referee changes it.
    if tournament.heat:
        access_of(tournament, by).check_referee()
    if heats < tournament.heat:
        raise invalid(
            "heats", f"Send at least {tournament.heat}, which have begun already.", "heats_begun"
        )
    tournament.heat_count = heats
