"""Each seat's figures for a round. They take a replay to find, so they are stored with it."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from django.db import DatabaseError
from django.db.models import F, QuerySet

from games import queries
from games.history import record
from games.history.review import Review, Setting, Tally, review
from games.models import Round, Seat
from games.problems import RoundNotOver
from games.shapes.review import GameReview
from ligretto_site.core.offload import offload

# A player's figures skip any longer round, to stay quick. People play far shorter ones.
MOST_EVENTS_COUNTED = 3000


def review_of(game_id: str, number: int) -> Review:
    """Returns an ended round's review. It replays the round, so call it through `offload`."""
    round = queries.round_of(queries.game_of(game_id), number)
    if round.ended_seq is None:
        raise RoundNotOver("This round is still in play. Ask for its review once it ends.")
    # Read the game again after the round, so that no departure during the round is missed.
    game = queries.game_of(game_id)
    setting = Setting(game.rules, game.seats.count(), record.departures(game))
    return review(setting, record.ended_round(round))


def of_game(game_id: str) -> GameReview:
    sums: dict[int, Tally] = defaultdict(Tally)
    for _, seat, tally in _of_rounds(Round.objects.filter(game=game_id).exclude(ended_seq=None)):
        sums[seat] = sums[seat].plus(tally)
    return {"seats": [sums[seat].as_json(seat) for seat in sorted(sums)]}


def of_player(seats: QuerySet[Seat], most_rounds: int) -> Tally:
    """Sums a player's tallies over the latest rounds that were played in these seats."""
    latest = dict(seats.order_by("-game_created_at").values_list("game", "number")[:most_rounds])
    rounds = Round.objects.filter(
        game__in=latest, ended_seq__lte=F("started_seq") + MOST_EVENTS_COUNTED
    )
    total = Tally()
    for game_id, seat, tally in _of_rounds(rounds.order_by("-pk")[:most_rounds]):
        if seat == latest[game_id]:
            total = total.plus(tally)
    return total


def _of_rounds(rounds: QuerySet[Round]) -> Iterator[tuple[str, int, Tally]]:
    """Yields (game id, seat, tally) for these rounds, computing and storing any missing tallies."""
    for game_id, number, stored in list(rounds.values_list("game", "number", "tallies")):
        if stored is None:
            stored = offload(_work_out, game_id, number)
            with suppress(DatabaseError):  # a database that is read-only still gives an answer
                Round.objects.filter(game=game_id, number=number).update(tallies=stored)
        for seat, reactions, *counts in stored:
            yield game_id, seat, Tally(tuple(reactions), *counts)


def _work_out(game_id: str, number: int) -> list[Any]:
    return [(seat, *tally) for seat, tally in review_of(game_id, number).tallies.items()]
