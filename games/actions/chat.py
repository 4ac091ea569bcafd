"""Chat between the seated players."""

from games import queries
from games.actions.locking import locked
from ligretto_site import limits
from ligretto_site.api.json import Json


def say(game_id: str, user_id: int, text: str) -> Json:
    limits.MESSAGES.take(user_id)
    with locked(game_id) as game:
        seat = game.seat_of(user_id).number
        game.check_room()
        message = game.append("message", {"text": text}, seat=seat, author_id=user_id)
        return queries.events_json([message])[0]


def hide(game_id: str, seq: int) -> None:
    """The event keeps its seq, so the log has no gap, and its text, for staff alone."""
    with locked(game_id) as game:
        message = game.game.events.get(seq=seq, type="message")
        if not message.details.get("hidden"):
            message.details["hidden"] = True
            message.save(update_fields=["details"])
            game.append("message_hidden", {"message": seq})
