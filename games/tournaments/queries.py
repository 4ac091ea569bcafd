"""Reading a tournament."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from django.db.models import QuerySet

from accounts.models import User
from accounts.usernames import ANONYMOUS
from games.engine.standings import Placing, standings
from games.models import OVER, Seat
from games.queries.public import seats_json
from games.ratings.conditions import are_fair
from games.results.counting import in_a_tournament
from games.shapes.games import Status, Visibility
from games.tournaments import shapes
from games.tournaments.models import Entry, HeatTable, Tournament
from games.tournaments.shapes import TournamentStatus
from ligretto_site.core.json import timestamp
from ligretto_site.core.offload import offload

T = TypeVar("T")

# With more entrants than this, a tournament's page or seating is worked out in a child process.
A_SMALL_FIELD = 32

_still_in = Entry.objects.filter(state=Entry.State.IN, user__is_active=True).order_by("pk")


def worked_out(function: Callable[..., T], tournament: Tournament, *args: object) -> T:
    """Calls `function` with these arguments, in a child process if the tournament is large."""
    is_large = tournament.entries.count() > A_SMALL_FIELD
    return offload(function, tournament, *args) if is_large else function(tournament, *args)


def players_in(tournament: Tournament) -> QuerySet[Entry]:
    entries = _still_in.filter(tournament=tournament)
    return entries if tournament.rules.allow_bots else entries.filter(user__automated=False)


def in_play(tournament: Tournament) -> QuerySet[HeatTable]:
    return tournament.tables.filter(heat=tournament.heat).exclude(game__status__in=OVER)


def was_seated(tournament: Tournament, user_id: int | None) -> bool:
    return tournament.entries.filter(user=user_id or 0, was_seated=True).exists()


def standings_json(tournament: Tournament) -> list[shapes.TournamentStanding]:
    still_in = set(players_in(tournament).values_list("user", flat=True))
    gone = tournament.entries.filter(state=Entry.State.REMOVED, was_seated=True)
    removed = set(gone.values_list("user", flat=True))
    table = standings(still_in | removed, in_a_tournament(tournament.id), removed)
    columns = ("pk", "username", "deleted", "automated")
    users = User.objects.filter(pk__in=[each.player for each in table]).values_list(*columns)
    shown = {
        pk: (ANONYMOUS if deleted else name, automated) for pk, name, deleted, automated in users
    }

    def as_json(standing: Placing) -> shapes.TournamentStanding:
        return {
            "rank": standing.rank,
            "username": shown[standing.player][0],
            "automated": shown[standing.player][1],
            "score": float(standing.score),
            "points": standing.points,
            "games": standing.games,
            "left": standing.player not in still_in,
            "removed": standing.removed,
        }

    return [as_json(standing) for standing in table]


def status_of(tournament: Tournament) -> TournamentStatus:
    return _status(tournament, in_play(tournament).exists)


def _status(tournament: Tournament, is_any_playing: Callable[[], bool]) -> TournamentStatus:
    """Returns the status: finished once the last table ends, even before the scheduler runs."""
    is_last = (
        tournament.status == TournamentStatus.PLAYING and tournament.heat == tournament.heat_count
    )
    if is_last and not is_any_playing():
        return TournamentStatus.FINISHED
    return TournamentStatus(tournament.status)


def summaries_json(tournaments: Sequence[Tournament]) -> list[shapes.TournamentSummary]:
    """Returns the tournaments' summaries in two queries, however many there are."""
    tables: dict[str, list[Any]] = defaultdict(list)
    of_these = HeatTable.objects.filter(tournament__in=tournaments)
    for pk, *table in of_these.values_list("tournament", "heat", "game", "game__status"):
        tables[pk].append(table)
    players: dict[str, list[Any]] = defaultdict(list)
    entered = _still_in.filter(tournament__in=tournaments)
    for pk, *player in entered.values_list("tournament", "user__username", "user__automated"):
        players[pk].append(player)
    return [_summary_json(each, tables[each.pk], players[each.pk]) for each in tournaments]


def _summary_json(
    tournament: Tournament, tables: list[Any], players: list[Any]
) -> shapes.TournamentSummary:
    heats, rules = defaultdict(list), tournament.rules
    for heat, game_id, _ in tables:
        if heat <= tournament.heat:
            heats[heat].append(game_id)
    is_playing = any(status not in OVER for *_, status in tables)
    return {
        "id": tournament.id,
        "name": tournament.name,
        "status": _status(tournament, lambda: is_playing),
        "visibility": Visibility(tournament.visibility),
        "organiser": tournament.organiser.public_name if tournament.organiser else ANONYMOUS,
        "created_at": timestamp(tournament.created_at),
        "rules": rules.as_json(),
        "table_size": tournament.table_size,
        "heat_count": tournament.heat_count,
        "auto_start_seconds": tournament.auto_start_seconds,
        "rated": tournament.rated,
        "counts_for_ratings": tournament.rated and not tournament.invite and are_fair(rules),
        "club": tournament.club_id,
        "starts_at": timestamp(tournament.starts_at) if tournament.starts_at else None,
        "next_heat_at": timestamp(tournament.next_heat_at) if tournament.next_heat_at else None,
        "players": [name for name, is_bot in players if rules.allow_bots or not is_bot],
        "heats": [{"number": number, "games": games} for number, games in heats.items()],
    }


def tournament_json(tournament: Tournament) -> shapes.Tournament:
    """The tournament as a stranger sees it. `Access.fields` has what depends on the viewer."""
    tables = tournament.tables.filter(heat=tournament.heat)
    games = list(tables.values_list("game", "game__status", "game__round_number"))
    seats = defaultdict(list)
    for seat in Seat.objects.filter(game__in=tables.values("game")).select_related("user"):
        seats[seat.game_id].append(seat)
    return {
        **summaries_json([tournament])[0],
        "invite": None,
        "may_organise": False,
        "may_referee": False,
        "again": tournament.again_id,
        "organiser_plays": was_seated(tournament, tournament.organiser_id),
        "tables": [
            {
                "game": game,
                "status": Status(status),
                "round": round,
                "seats": seats_json(seats[game]),
            }
            for game, status, round in games
        ],
    }
