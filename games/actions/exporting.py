"""What a player's export holds of games. Their moves are in the records that it links to."""

from accounts.personal_data import shows, shows_nothing
from games import models

OF_A_SEAT = (
    *("game", "game_created_at", "number", "left", "stack_size", "total", "round_wins", "won"),
    *("rounds_played", "cards_played", "seconds_played", "calls", "races_won", "races_lost"),
)

shows("seats", models.Seat, "user", *OF_A_SEAT)
shows("games_named", models.Game, "named_by", "id", "name")
shows("games_imported", models.Game, "imported_by", "id", "imported_at")
shows("messages", models.Event, "author", "game", "seq", "at", "details")
shows("invitations", models.Invitation, "user", "game")
shows("removals", models.Removal, "user", "game")
shows("notices", models.Notice, "user_id", "seq", "type", "at", "details")
shows("notices_unsent", models.UnsentNotice, "user_id", "type", "at", "details")
shows("connections", models.Attendance, "user_id", "game", "round_trip_ms", "changed_at")
shows("rating", models.Rating, "user", "rating", "mu", "sigma", "games", "provisional")
shows("rating_changes", models.RatingChange, "user", "rated_game__game", "before", "after")
# These are in a game's record, or say nothing of a person.
shows_nothing(models.Round, models.SetDeal, models.Race, models.Pause, models.DeletedImport)
shows_nothing(models.Mailbox, models.UntoldChange, models.Process, models.Outage)
shows_nothing(models.RatedGame, models.UnratedGame)
