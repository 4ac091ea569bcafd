"""Reading sheets."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

from games.queries import Viewer
from games.sheets import shapes
from games.sheets.access import Access, access_of, roles_of
from games.sheets.models import Player, Sheet
from games.sheets.scoring import Tally, awaited_in, scores_in
from ligretto_site.core.json import timestamp

CSV_COLUMNS = ("round", "player", "name", "played", "stack_left", "points")


def players_of(sheet_ids: Collection[str]) -> dict[str, list[Player]]:
    players = defaultdict(list)
    for player in Player.objects.filter(sheet__in=sheet_ids).select_related("user"):
        players[player.sheet_id].append(player)
    return players


def sheets_json(sheets: Sequence[Sheet], viewer: Viewer) -> list[shapes.Sheet]:
    """These sheets as the viewer gets them. The caller has checked that they may see each."""
    players = players_of([each.pk for each in sheets])
    roles = roles_of(viewer, [each.club_id for each in sheets])
    return [
        shown_to(
            access_of(each, viewer, roles.get(each.club_id, {})), sheet_json(each, players[each.pk])
        )
        for each in sheets
    ]


def shown_to(access: Access, sheet: shapes.Sheet) -> shapes.Sheet:
    """Fills in the fields that depend on the viewer."""
    return {
        **sheet,
        "invite": access.invite,
        "may_delete": access.may_delete,
        "again": sheet["again"] if access.may_write else None,
    }


def sheet_json(sheet: Sheet, players: Sequence[Player]) -> shapes.Sheet:
    """What all viewers share. Pass it through `shown_to`."""
    tally = Tally(sheet, players)
    return {
        "id": sheet.id,
        "version": sheet.version,
        "name": sheet.name,
        "status": shapes.SheetStatus.FINISHED if sheet.ended_at else shapes.SheetStatus.OPEN,
        "goal": {sheet.goal_kind: sheet.goal_target},
        "club": sheet.club_id if sheet.live_club else None,
        "invite": None,
        "watch": sheet.watch,
        "may_delete": False,
        "created_at": timestamp(sheet.created_at),
        "ended_at": timestamp(sheet.ended_at) if sheet.ended_at else None,
        "goal_met": tally.goal_is_met(),
        "winners": tally.winners() if sheet.ended_at else [],
        "again": sheet.again_id,
        "players": [
            {
                "player": player.number,
                "name": player.shown_name,
                "username": player.user.public_name if player.user else None,
                "left": player.left,
                "total": standing.total,
                "round_wins": standing.round_wins,
            }
            for player, standing in zip(players, tally.standings, strict=True)
        ],
        "rounds": [
            {
                "number": number,
                "scores": [
                    {"player": seat, "played": played, "stack_left": stack_left, "points": points}
                    for seat, played, stack_left, points in scores_in(entries)
                ],
                "waiting_for": awaited_in(entries),
            }
            for number, entries in enumerate(sheet.rounds, start=1)
        ],
    }


def csv_rows(sheet: shapes.Sheet) -> Iterator[Sequence[object]]:
    yield CSV_COLUMNS
    for round in sheet["rounds"]:
        for each in round["scores"]:
            who = each["player"], sheet["players"][each["player"]]["name"]
            yield round["number"], *who, each["played"], each["stack_left"], each["points"]


def words_typed_by(sheet: Sheet, user_id: int) -> str:
    """The names on a sheet that this user typed, as the evidence for a report."""
    names = sheet.players.filter(named_by=user_id).values_list("name", flat=True)
    return "; ".join([sheet.name, *names] if sheet.named_by == user_id else names)
