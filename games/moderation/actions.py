"""Everything that changes a report."""

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from accounts.problems import NoSuchPlayer
from games import queries
from games.models import Game, Seat
from games.moderation import limits
from games.moderation.models import Report
from games.queries import Viewer
from ligretto_site.core.problems import invalid


def report(
    reporter: Viewer,
    username: str,
    reason: str,
    game_id: str | None = None,
    message_seq: int | None = None,
    text: str = "",
) -> Report:
    """A repeat of a report that is still open gives that one."""
    limits.REPORTS.take(reporter.user_id)
    game = queries.visible_game(game_id, reporter) if game_id else None
    with transaction.atomic():
        reported = _locked(username)
        if reported.pk == reporter.user_id:
            raise invalid("username", "Name a player other than yourself.")
        message_text = "" if message_seq is None else _said(reported, game, message_seq)
        same = {
            "reporter_id": reporter.user_id,
            "reported": reported,
            "username": reported.username,
            "reason": reason,
            "game": game,
            "message_seq": message_seq,
        }
        return Report.objects.filter(closed_at=None, **same).first() or Report.objects.create(
            **same, text=text, game_name=game.name if game else "", message_text=message_text
        )


def _locked(username: str) -> User:
    """Locks the account, so that repeats take turns, and it is not reported once erased."""
    users = User.objects.select_for_update(no_key=True).filter(deleted=False)
    if (user := users.filter(pk=User.objects.named(username).pk).first()) is None:
        raise NoSuchPlayer
    return user


def _said(author: User, game: Game | None, seq: int) -> str:
    if game is None:
        raise invalid("game", "Send the id of the game that the message is in.")
    if (message := game.events.filter(seq=seq, author=author).first()) is None:
        raise invalid("message", "Send the `seq` of a message that this player wrote in this game.")
    return str(message.details["text"])


def close(report_id: int, staff_id: int | None) -> bool:
    """Returns whether it was still open."""
    still_open = Report.objects.filter(pk=report_id, closed_at=None)
    return still_open.update(closed_at=timezone.now(), closed_by=staff_id) > 0


def pass_on(guest_id: int, user_id: int) -> None:
    """Signing in is no way out of a report. It stays with the guest only where their seat has."""
    staying = Seat.objects.filter(user=guest_id).values("game")
    Report.objects.filter(reported=guest_id).exclude(game__in=staying).update(reported=user_id)
    Report.objects.filter(reporter=guest_id).update(reporter=user_id)
