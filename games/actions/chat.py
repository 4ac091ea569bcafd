"""Chat between the seated players."""

from accounts.problems import Muted
from games import limits
from games.actions.locking import LockedGame, locked
from games.shapes.events import MessageEvent, MessageHiddenEvent


def say(game_id: str, user_id: int, text: str) -> MessageEvent:
    limits.MESSAGES.take(user_id)
    with locked(game_id) as game:
        seat = game.seat_of(user_id)
        game.check_event_limit()
        assert seat.user is not None
        if seat.user.is_muted:
            raise Muted(f"Staff have muted you until {seat.user.muted_until:%Y-%m-%d %H:%M} UTC.")
        message = MessageEvent(
            **game.stamp(),
            type="message",
            seat=seat.number,
            username=seat.user.public_name,
            text=text,
        )
        return game.append(message, author_id=user_id)


def hide(game_id: str, seq: int) -> bool:
    """Hides a chat message, and returns whether it was still shown.

    The event keeps its seq, so that the log has no gap, and keeps its text for staff alone.
    """
    with locked(game_id) as game:
        message = game.game.events.get(seq=seq, type="message")
        if message.details.get("hidden"):
            return False
        message.details["hidden"] = True
        message.save(update_fields=["details"])
        tell_to_hide(game, seq)
        return True


def tell_to_hide(game: LockedGame, seq: int) -> None:
    game.append(MessageHiddenEvent(**game.stamp(), type="message_hidden", message=seq))
