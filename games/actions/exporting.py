"""What a player's export holds of games. Their moves are in the records."""

from collections.abc import Collection, Iterator

from accounts.personal_data import attaches, shows, shows_nothing
from games import models
from games.history import export
from ligretto_site.core.offload import offload

OF_A_SEAT = (
    *("game", "game_created_at", "number", "left", "stack_size", "total", "round_wins", "won"),
    *("rounds_played", "cards_played", "seconds_played", "calls", "races_won", "races_lost"),
)

shows("seats", models.Seat, "user", *OF_A_SEAT)
shows("places", models.Place, "seat__user", "seat__game", "place", "points")
shows("places_in_clubs", models.Place, "member", "result__season__club", "place", "points")
shows("games_struck", models.Result, "struck_by", "game")
shows("games_named", models.Game, "named_by", "id", "name")
shows("games_imported", models.Game, "holders__user", "id", "imported_at")
shows_nothing(models.ImportHolder)
shows("messages", models.Event, "author", "game", "seq", "at", "details")
shows("invitations", models.Invitation, "user", "game")
shows("removals", models.Removal, "user", "game")
shows("notices", models.Notice, "user_id", "seq", "type", "at", "details")
shows("notices_unsent", models.UnsentNotice, "user_id", "type", "at", "details")
shows("connections", models.Attendance, "user_id", "game", "round_trip_ms", "changed_at")
shows("rating", models.Rating, "user", "rating", "mu", "sigma", "games", "provisional")
shows("rating_changes", models.RatingChange, "user", "rated_game__game", "before", "after")
# These models are covered by a game's record, or hold no personal data.
shows_nothing(models.Round, models.SetDeal, models.Race, models.Pause, models.DeletedImport)
shows_nothing(models.Mailbox, models.UntoldChange, models.Process, models.Outage)
shows_nothing(models.RatedGame, models.UnratedGame)


@attaches("records.ndjson")
def _records(user_ids: Collection[int]) -> Iterator[bytes]:
    seats = models.Seat.objects.filter(user__in=user_ids, game_is_over=True)
    for game, its_seats in export.newest_first(
        models.Game.objects.filter(pk__in=seats.values("game"))
    ):
        yield offload(export.lines_of, game, its_seats, None)
