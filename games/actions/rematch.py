"""The same players again."""

from games.actions.lobby import create_game, take_seat
from games.actions.locking import locked
from games.models import Game, Status
from games.public import seat_of
from ligretto_site.problems import Problem


def rematch(game_id: str, user_id: int) -> str:
    """The old game's lock makes it one new lobby, however many ask at once."""
    with locked(game_id) as old:
        old.seat_of(user_id)
        row = old.game
        if not row.is_over:
            raise Problem("game_not_over", "This game is still on. Ask again when it has ended.")
        bots = []
        # A lobby that was deserted before its first deal must not spoil it for those yet to ask.
        deserted = Game.objects.filter(pk=row.rematch_id, status=Status.CANCELLED, round_number=0)
        if row.rematch_id is None or deserted.exists():
            row.rematch_id = create_game(user_id, old.rules, row.name, row.visibility)
            old.append("rematch_opened", {"game": row.rematch_id})
            bots = [seat.bot for seat in old.seats if seat.bot]

        with locked(row.rematch_id) as new:
            for level in bots:
                take_seat(new, bot=level)
            if seat_of(new.seats, user_id) is None:
                take_seat(new, user_id=user_id)
        return row.rematch_id
