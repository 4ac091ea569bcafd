"""Starting a heat: planned with no lock, and then stored whole or not at all."""

from typing import NamedTuple

from accounts.models import User
from games.actions import arranging
from games.actions.locking import LockedGame
from games.clubs import play as club_play
from games.engine.standings import standings
from games.problems import NotEnoughPlayers
from games.queries import Viewer
from games.results.counting import in_a_tournament
from games.tournaments import pairing, queries
from games.tournaments.access import access_of, visible
from games.tournaments.actions import check_not_over, locked, note_end_of_heat
from games.tournaments.models import HeatTable, Tournament
from games.tournaments.problems import HeatNotOver
from games.tournaments.shapes import TournamentStatus
from ligretto_site.about import check_new_games
from ligretto_site.core.database.locks import try_lock_users
from ligretto_site.core.offload import offload

# With more players, avoiding repeat meetings can take tenths of a second, so it is offloaded.
QUICKLY_SEATED = 8


class HeatPlan(NamedTuple):
    tournament_id: str
    heat: int
    players: set[int]
    invite: str
    games: list[LockedGame]


def plan(tournament_id: str, by: Viewer | None) -> HeatPlan:
    tournament = visible(tournament_id, by)
    access_of(tournament, by).check_organiser()
    return _plan(tournament)


def _plan(tournament: Tournament) -> HeatPlan:
    players, heat = _players(tournament), tournament.heat + 1
    if heat > 1 and len(players) > QUICKLY_SEATED:
        seating = offload(_seating, tournament, players, heat)
    else:
        seating = queries.worked_out(_seating, tournament, players, heat)
    users, tables = User.objects.in_bulk(players), []
    for number, user_ids in enumerate(seating, start=1):
        seated = [users[user_id] for user_id in user_ids]
        rules = tournament.rules_for(len(seated), all(user.automated for user in seated))
        tables.append(
            arranging.Lineup(seated, rules, tournament.preset, f"Heat {heat}, table {number}")
        )
    games = arranging.arrange(
        tables,
        notice="heat_started",
        rated=tournament.rated,
        invite=tournament.invite,
        tournament_id=tournament.id,
        club_id=tournament.club_id,
    )
    return HeatPlan(tournament.id, heat, players, tournament.invite, games)


def _seating(tournament: Tournament, players: set[int], heat: int) -> list[list[int]]:
    results = in_a_tournament(tournament.id)
    ranked = [each for each in standings(players, results) if each.player in players]
    earlier = ([finish.player for finish in result] for result in results)
    return pairing.pair(ranked, tournament.table_size, earlier, f"{tournament.draw} {heat}")


def _players(tournament: Tournament) -> set[int]:
    """Returns the user ids of the next heat's players. Raises if no heat can begin now."""
    check_not_over(tournament)
    if queries.in_play(tournament).exists():
        raise HeatNotOver
    check_new_games()
    players = set(queries.players_in(tournament).values_list("user", flat=True))
    if len(players) < 2:
        raise NotEnoughPlayers("A heat needs two players. Share the tournament's link.")
    return players


def start(planned: HeatPlan) -> None:
    with locked(planned.tournament_id) as tournament:
        if tournament.heat >= planned.heat:  # a repeated request, even if that heat is over
            raise HeatNotOver
        # Lock the players, so that a guest being merged is seated wholly before or after the merge.
        try_lock_users(queries.players_in(tournament).values_list("user", flat=True))
        if (_players(tournament), tournament.invite) != (planned.players, planned.invite):
            planned = _plan(tournament)
        if tournament.club_id:
            club_play.check_room(tournament.club_id, more=len(planned.games))
        note_end_of_heat(tournament)
        arranging.store(planned.games)
        tournament.entries.filter(user__in=planned.players).update(was_seated=True)
        HeatTable.objects.bulk_create(
            HeatTable(tournament=tournament, heat=planned.heat, number=number, game_id=game.id)
            for number, game in enumerate(planned.games, start=1)
        )
        if planned.heat == 1 and tournament.starts_at:
            tournament.starts_at = min(tournament.starts_at, planned.games[0].game.created_at)
        tournament.status, tournament.heat = TournamentStatus.PLAYING, planned.heat
        tournament.heat_is_on, tournament.next_heat_at, tournament.abandoned_at = True, None, None
        tournament.save()
