"""Locking a sheet for a change, and telling those who follow it."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from games.clubs.models import Club, Season
from games.clubs.problems import SeasonOver
from games.problems import GameOver
from games.queries import Viewer
from games.sheets import limits
from games.sheets.access import access_of
from games.sheets.models import Sheet
from games.sheets.problems import NoSuchSheet
from games.sheets.stream import SheetStream


@contextmanager
def locked(sheet_id: str) -> Iterator[Sheet]:
    """Locks a sheet, and its club first, so that no season ends and nobody is removed meanwhile."""
    with transaction.atomic():
        its = Sheet.objects.filter(pk=sheet_id)
        club = Club.objects.filter(pk__in=its.values("club")).select_for_update(no_key=True).first()
        if (sheet := its.select_for_update(no_key=True).first()) is None:
            raise NoSuchSheet
        sheet.club = club
        yield sheet
        transaction.on_commit(SheetStream.boards.job.nudge)


@contextmanager
def writing(sheet_id: str, by: Viewer, if_finished: bool = False) -> Iterator[Sheet]:
    """Locks a sheet, checks that `by` may change it now, and saves it afterwards."""
    with locked(sheet_id) as sheet:
        access_of(sheet, by).check_writer()
        limits.CHANGES.take(by.user_id)
        check_season(sheet)
        if sheet.ended_at and not if_finished:
            raise GameOver("This sheet is finished. Open it again first.")
        yield sheet
        save(sheet)


def save(sheet: Sheet) -> None:
    sheet.version += 1
    sheet.save()


def check_season(sheet: Sheet) -> None:
    """Raises if the sheet counts in a season that has ended."""
    ended = Season.objects.filter(results=sheet.result_id or 0, ended_at__isnull=False)
    if sheet.result_id and sheet.live_club and ended.exists():
        raise SeasonOver
