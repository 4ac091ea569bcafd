"""The games app's models. Only `games.actions` writes a game."""

from games.models.games import (
    FLIPS,
    OVER,
    Event,
    Game,
    Message,
    MoveEvent,
    Round,
    Seat,
    SetDeal,
    UntoldChange,
    new_game_id,
    new_invite,
)
from games.models.imports import DeletedImport, ImportHolder
from games.models.invitations import Invitation, Removal
from games.models.notices import Mailbox, Notice, UnsentNotice
from games.models.pauses import Pause
from games.models.presence import Attendance, Outage, Process
from games.models.races import Race
from games.models.ratings import RatedGame, Rating, RatingChange, UnratedGame
from games.models.results import Place, Result

__all__ = [
    "FLIPS",
    "OVER",
    "Attendance",
    "DeletedImport",
    "Event",
    "Game",
    "ImportHolder",
    "Invitation",
    "Mailbox",
    "Message",
    "MoveEvent",
    "Notice",
    "Outage",
    "Pause",
    "Place",
    "Process",
    "Race",
    "RatedGame",
    "Rating",
    "RatingChange",
    "Removal",
    "Result",
    "Round",
    "Seat",
    "SetDeal",
    "UnratedGame",
    "UnsentNotice",
    "UntoldChange",
    "new_game_id",
    "new_invite",
]
