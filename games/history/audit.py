"""Checking what is stored of a game against a replay of its moves."""

from collections.abc import Sequence

from games import queries
from games.history import record
from games.history.replay import Fault, Replay
from games.history.rewind import game_at
from games.history.strict import StrictReplay
from games.models import Game, Seat
from games.problems import NoSuchGame


def audit(game_id: str) -> bool:
    """Checks a game by replay, raising Fault. Returns False if it is being stored or deleted.

    It takes no lock, and holds one round in memory at a time.
    """
    try:
        game, seats = queries.game_and_seats(game_id)
    except NoSuchGame:
        return False
    if game.imported_at and game.is_private:
        return False
    try:
        _check(game, seats)
    except Fault:
        # Hiding an import, and storing it again, each change `imported_at`.
        if Game.objects.filter(pk=game_id, imported_at=game.imported_at).exists():
            raise
        return False
    return True


def _check(game: Game, seats: Sequence[Seat]) -> None:
    if game.events.filter(seq__lte=game.seq).count() != game.seq:
        raise Fault("its events have a gap")
    try:
        # An import's times and departures are only its file's claims, and not damage.
        replay = (Replay if game.imported_at else StrictReplay)(record.heading(game, seats))
        replay.verify(record.ended_rounds(game))
        if game.round_number:
            _check_saved_table(game, replay)
        if game_at(game, seats, None, game.seq) != queries.game_view(game, seats, None):
            raise Fault("its events do not add up to the game as it is shown")
    except (LookupError, TypeError, ValueError, AssertionError) as error:
        # Only the kind of error: its text could name a hidden card.
        raise Fault(f"what is stored of it is damaged ({type(error).__name__})") from None


def _check_saved_table(game: Game, replay: Replay) -> None:
    for live in game.rounds.filter(number=replay.rounds + 1, started_seq__lte=game.seq):
        replay.play(record.played_round(live, game.seq), bytes.fromhex(live.seed))
    replay.advance_to(game.seq + 1, "game")
    if replay.table != game.read_table():
        raise Fault(f"round {game.round_number}: the saved table is not what its moves lead to")
