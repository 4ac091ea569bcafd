"""Everything that changes a report."""

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from accounts.problems import NoSuchPlayer
from games import queries
from games.clubs import access as clubs
from games.models import Event, Game, Seat
from games.moderation import limits
from games.moderation.models import Report
from games.queries import Viewer
from games.sheets import access as sheets
from games.sheets.queries import words_typed_by
from ligretto_site.core.database.locks import advisory_lock, try_lock_users
from ligretto_site.core.problems import invalid

NOT_THEIRS = "Send the `seq` of a message that this player wrote in this game."


def report(
    reporter: Viewer,
    reason: str,
    username: str | None = None,
    game_id: str | None = None,
    message_seq: int | None = None,
    club_id: str | None = None,
    sheet_id: str | None = None,
    text: str = "",
) -> Report:
    """Files a report and returns it. A repeat of a report that is still open returns that one."""
    limits.REPORTS.take(reporter.user_id)
    with transaction.atomic():
        advisory_lock(f"reports by {reporter.user_id}")  # so that a repeat finds the first
        game = queries.visible_game(game_id, reporter) if game_id else None
        club = clubs.visible(club_id, reporter) if club_id else None
        sheet = sheets.visible(sheet_id, reporter)[0] if sheet_id else None
        message = None if message_seq is None else _message(game, message_seq)
        reported: User | None
        if username or message:
            reported = _player(username, message, reporter)
        elif club:
            reported = _locked(club.named_by)
        elif game:
            reported = _locked(game.first_importer() or game.named_by)
        elif sheet:
            reported = _locked(sheet.keeper_id)
        else:
            raise invalid("username", "Name a player, or else send a `game`, `club` or `sheet`.")
        typed = words_typed_by(sheet, reported.pk) if sheet and reported else ""
        same = {
            "reporter_id": reporter.user_id,
            "reported": reported,
            "username": reported.username if reported else "",
            "reason": reason,
            "game": game,
            "club": club,
            "sheet": sheet,
            "message_seq": message_seq,
        }
        return Report.objects.filter(closed_at=None, **same).first() or Report.objects.create(
            **same,
            text=text,
            game_name=club.name if club else game.name if game else typed,
            message_text=message.details["text"] if message else "",
        )


def _message(game: Game | None, seq: int) -> Event:
    if game is None:
        raise invalid("game", "Send the id of the game that the message is in.")
    if (message := game.events.filter(seq=seq, author__isnull=False).first()) is None:
        raise invalid("message", NOT_THEIRS)
    return message


def _player(username: str | None, message: Event | None, reporter: Viewer) -> User:
    """Locks and returns the reported player. A message identifies its author despite a rename."""
    named = User.objects.find(username or "")
    if message and named and named.pk != message.author_id:
        raise invalid("message", NOT_THEIRS)
    user_id = message.author_id if message else named.pk if named else None
    if (player := _locked(user_id)) is None:
        raise NoSuchPlayer
    if player.pk == reporter.user_id:
        raise invalid("username", "Name a player other than yourself.", "yourself")
    return player


def _locked(user_id: int | None) -> User | None:
    """Locks and returns a user, who then cannot be erased before the evidence is stored."""
    try_lock_users([user_id or 0])
    return User.objects.filter(pk=user_id or 0, deleted=False).first()


def close(report_id: int, staff_id: int | None) -> bool:
    """Closes a report. Returns whether it was still open."""
    still_open = Report.objects.filter(pk=report_id, closed_at=None)
    return still_open.update(closed_at=timezone.now(), closed_by=staff_id) > 0


def pass_on(guest_id: int, user_id: int) -> None:
    """Moves a guest's reports to the account, so none is escaped, unless their seat stayed."""
    staying = Seat.objects.filter(user=guest_id).values("game")
    Report.objects.filter(reported=guest_id).exclude(game__in=staying).update(reported=user_id)
    Report.objects.filter(reporter=guest_id).update(reporter=user_id)
