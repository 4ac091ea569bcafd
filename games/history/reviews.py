"""Reviews of stored rounds, and what they add up to for a game or a player."""

from collections import defaultdict
from functools import lru_cache

from django.db.models import F, QuerySet

from games import queries
from games.history import record
from games.history.review import Review, Setting, Tally, review
from games.models import Game, Round, Seat
from games.problems import RoundNotOver
from games.shapes.review import GameReview

# Far longer than people play. A player's figures pass over such a round, and stay quick.
MOST_EVENTS_COUNTED = 3000


def of_round(game: Game, number: int) -> Review:
    round = queries.round_of(game, number)
    if round.ended_seq is None:
        raise RoundNotOver("This round is still in play. Ask for its review once it ends.")
    # Read after the round, so that no departure during it is missed.
    game = queries.game_of(game.id)
    setting = Setting(game.rules, game.seats.count(), record.departures(game))
    return review(setting, record.ended_round(round))


@lru_cache(maxsize=2000)
def _tallies(game_id: str, number: int) -> dict[int, Tally]:
    """Remembered, since an ended round never changes."""
    return of_round(queries.game_of(game_id), number).tallies


def of_game(game: Game) -> GameReview:
    sums: dict[int, Tally] = defaultdict(Tally)
    for number in game.rounds.exclude(ended_seq=None).values_list("number", flat=True):
        for seat, tally in _tallies(game.id, number).items():
            sums[seat] = sums[seat].plus(tally)
    return {"seats": [sums[seat].as_json(seat) for seat in sorted(sums)]}


def of_player(seats: QuerySet[Seat], most_rounds: int) -> Tally:
    """In the latest rounds of these seats."""
    latest = dict(seats.order_by("-pk").values_list("game", "number")[:most_rounds])
    rounds = Round.objects.filter(
        game__in=latest, ended_seq__lte=F("started_seq") + MOST_EVENTS_COUNTED
    )
    total = Tally()
    for game_id, number in rounds.order_by("-pk").values_list("game", "number")[:most_rounds]:
        total = total.plus(_tallies(game_id, number).get(latest[game_id], Tally()))
    return total
