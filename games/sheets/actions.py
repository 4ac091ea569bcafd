"""Starting, finishing and deleting a sheet."""

from collections.abc import Sequence
from contextlib import suppress

from django.db import transaction
from django.utils import timezone

from games.clubs import actions as clubs
from games.clubs.models import Club
from games.clubs.notices import may_have_news, tell_members
from games.clubs.shapes import ClubRole
from games.engine.rules import FEWEST_PLAYERS, Goal, Rules
from games.models import Result
from games.problems import GameNotOver, NotEnoughPlayers, TooManyGames
from games.queries import Viewer
from games.sheets import limits, players, scoring
from games.sheets.access import access_of
from games.sheets.locking import check_season, locked, save, writing
from games.sheets.models import Player, Sheet
from games.sheets.problems import NoSuchSheet
from ligretto_site.core.json import Json
from ligretto_site.core.problems import Forbidden


@transaction.atomic
def create(
    by: Viewer, named: Sequence[Json], name: str, goal: Goal | None, club_id: str | None = None
) -> Sheet:
    club = None
    if club_id:
        with clubs.locked(club_id, by, ClubRole.MEMBER) as club:  # held until the commit
            goal = goal or club.rules.goal
    sheet = Sheet(name=name, named_by=by.user_id if name else None, club=club)
    sheet.goal_kind, sheet.goal_target = goal or Rules().goal
    sheet.keeper_id = by.user_id
    _open(sheet, by)
    for each in named:
        players.add_to(sheet, by, each, field="players")
    return sheet


def _open(sheet: Sheet, by: Viewer) -> None:
    limits.NEW_SHEETS.take(by.user_id)
    kept = Sheet.objects.filter(keeper=sheet.keeper_id or 0, ended_at=None)
    limits.OPEN_SHEETS.check(kept.count())
    _check_room(sheet.live_club)
    sheet.save(force_insert=True)
    _tell_the_club(sheet, "club_sheet_opened")


def _check_room(club: Club | None) -> None:
    if club and club.sheets.filter(ended_at=None).count() >= limits.MOST_OPEN_IN_A_CLUB:
        raise TooManyGames("This club has as many open sheets as it may. Finish or delete one.")


def _tell_the_club(sheet: Sheet, type: str) -> None:
    if (club := sheet.live_club) and may_have_news(club.id):
        tell_members(club.id, type, sheet=sheet.id)


def change(sheet_id: str, by: Viewer, name: str | None, goal: Goal | None) -> Sheet:
    with writing(sheet_id, by, if_finished=goal is None) as sheet:
        if name not in (None, sheet.name):
            sheet.name, sheet.named_by = name or "", by.user_id if name else None
        sheet.goal_kind, sheet.goal_target = goal or sheet.goal
        return sheet


def finish(sheet_id: str, by: Viewer) -> Sheet:
    """Finishes a sheet as its complete rounds stand. Repeating the call is harmless."""
    with writing(sheet_id, by, if_finished=True) as sheet:
        if not sheet.ended_at:
            sheet.ended_at = timezone.now()
            if club := sheet.live_club:
                sheet.result = scoring.settle(sheet, club.id)
            _tell_the_club(sheet, "club_sheet_ended")
        return sheet


def reopen(sheet_id: str, by: Viewer) -> Sheet:
    with writing(sheet_id, by, if_finished=True) as sheet:
        if sheet.ended_at:
            _check_room(sheet.live_club)
            _tell_the_club(sheet, "club_sheet_reopened")
            _drop_result(sheet)
            sheet.ended_at = None
        return sheet


def _drop_result(sheet: Sheet) -> None:
    Result.objects.filter(pk=sheet.result_id or 0).delete()
    sheet.result = None


def play_again(sheet_id: str, by: Viewer) -> Sheet:
    """Opens a new sheet for those who have not left. A repeat, from any phone, finds that one."""
    with locked(sheet_id) as old:
        access_of(old, by).check_writer()
        if not old.ended_at:
            raise GameNotOver("Finish this sheet first.")
        if old.again:
            return old.again
        staying = list(old.players.filter(left=False).exclude(user__is_active=False))
        if len(staying) < FEWEST_PLAYERS:
            raise NotEnoughPlayers("Fewer than two players are left. Start a new sheet.")
        # The keeper stays, or someone who only holds the invite could never be shut out.
        kept = ("name", "named_by", "keeper_id", "club", "secret", "goal_kind", "goal_target")
        _open(new := Sheet(**{name: getattr(old, name) for name in kept}), by)
        Player.objects.bulk_create(
            Player(sheet=new, number=n, name=it.name, named_by=it.named_by, user_id=it.user_id)
            for n, it in enumerate(staying)
        )
        old.again = new
        save(old)
        return new


def delete(sheet_id: str, by: Viewer | None) -> None:
    """Deletes a sheet and its result. `by` is None for staff, whom no ended season stops."""
    with locked(sheet_id) as sheet:
        if by:
            (access := access_of(sheet, by)).check()
            if not access.may_delete:
                raise Forbidden("Only its keeper can delete it, or an organiser with `account`.")
            check_season(sheet)
        _tell_the_club(sheet, "club_sheet_deleted")
        _drop_result(sheet)
        sheet.delete()


def blank_names(sheet_id: str) -> bool:
    """For staff: takes away every name that was typed. Returns whether there was one."""
    with locked(sheet_id) as sheet:
        had_one = sheet.players.exclude(name="").update(name="", named_by=None) or sheet.name
        sheet.name, sheet.named_by = "", None
        save(sheet)
        return bool(had_one)


def tidy_up() -> None:
    """Deletes old sheets with no round, and those that have lost both keeper and club."""
    Sheet.objects.filter(keeper=None, club__deleted=True).delete()
    empty = Sheet.objects.filter(rounds=[], created_at__lt=timezone.now() - limits.EMPTY_KEPT_FOR)
    for sheet_id in list(empty.values_list("pk", flat=True)):
        with suppress(NoSuchSheet), locked(sheet_id) as sheet:
            if not sheet.rounds:  # someone may have entered a score just now
                _drop_result(sheet)
                sheet.delete()
