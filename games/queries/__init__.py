"""Reads, and who may see what. Nothing here writes."""

from games.queries.access import (
    Access,
    Viewer,
    access_of,
    access_to,
    is_open_to,
    may_join,
    visible_game,
    visible_game_and_seats,
)
from games.queries.events import events_between, moves_of, stored_events, with_names
from games.queries.games import (
    check_dealt,
    game_and_seats,
    game_of,
    game_view,
    round_of,
    seats_for_moves,
)
from games.queries.lists import (
    bots_at_the_tables_of,
    due_by,
    for_summaries,
    latest_seqs,
    open_games_of,
    summary_view,
    unfinished_seats,
    visible_games,
)
from games.queries.players import names_of, player_named

__all__ = [
    "Access",
    "Viewer",
    "access_of",
    "access_to",
    "bots_at_the_tables_of",
    "check_dealt",
    "due_by",
    "events_between",
    "for_summaries",
    "game_and_seats",
    "game_of",
    "game_view",
    "is_open_to",
    "latest_seqs",
    "may_join",
    "moves_of",
    "names_of",
    "open_games_of",
    "player_named",
    "round_of",
    "seats_for_moves",
    "stored_events",
    "summary_view",
    "unfinished_seats",
    "visible_game",
    "visible_game_and_seats",
    "visible_games",
    "with_names",
]
