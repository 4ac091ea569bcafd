"""Whether a game is rated, and if not, why."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import combinations

from django.utils import timezone

from games.engine.deal import is_a_handicap
from games.engine.rules import Rules
from games.models import Game, RatedGame, RatingChange, Seat, UnratedGame
from games.results import counting
from games.shapes.ratings import Because, GameRating

# With a shorter idle limit, a round can time out before a player has looked.
SHORTEST_IDLE_SECONDS = 30
# With a shorter countdown, the host can lay cards before the others have seen the deal.
SHORTEST_COUNTDOWN_SECONDS = 3
MOST_MEETINGS = 5
MEETINGS_WITHIN = timedelta(hours=24)


def rated_seats(game: Game, seats: Sequence[Seat]) -> list[Seat]:
    """Returns the registered seats that count: all until the end, then those that laid a card."""
    return [seat for seat in _registered(game, seats) if seat.cards_played or not game.is_over]


def _registered(game: Game, seats: Sequence[Seat]) -> list[Seat]:
    if game.round_number:
        return [seat for seat in seats if seat.registered]
    return [seat for seat in seats if seat.user and not seat.user.guest]


def why_not(game: Game, seats: Sequence[Seat]) -> Because | None:
    """Returns the first reason why a game is unrated, if any. `rating_of` adds stored reasons."""
    uncounted = counting.reasons(game, seats)
    reasons: dict[Because, bool] = {
        "voided": uncounted["voided"],
        "casual": game.casual,
        "private": game.is_private,
        "set_deals": uncounted["set_deals"],
        "rules": game.unrated_because == "rules"
        or (not game.round_number and are_unfair(game))
        or is_a_handicap(seat.stack_size for seat in seats),
        "bots": game.unrated_because == "bots"
        or any(seat.bot for seat in seats)
        or len(_kinds(game, seats)) > 1,
        "guests": len(_registered(game, seats)) < 2,
        "no_play": len(rated_seats(game, seats)) < 2,
        "cancelled": uncounted["cancelled"],
    }
    return next((reason for reason, applies in reasons.items() if applies), None)


def are_unfair(game: Game) -> bool:
    """Whether pauses or rules bar rating. Asked at the first deal, so a game keeps that verdict."""
    return game.pauses > 0 or not are_fair(game.rules)


def are_fair(rules: Rules) -> bool:
    is_hasty = rules.idle_seconds is not None and rules.idle_seconds < SHORTEST_IDLE_SECONDS
    return not is_hasty and rules.countdown_seconds >= SHORTEST_COUNTDOWN_SECONDS


def _kinds(game: Game, seats: Sequence[Seat]) -> set[bool]:
    """Returns the kinds of user at the table: True for bot accounts, and False for people."""
    if game.round_number:
        return {seat.automated for seat in seats if seat.user_id}
    return {seat.user.automated for seat in seats if seat.user}


def is_a_repeat(game: Game, seats: Sequence[Seat], at: datetime) -> bool:
    if _kinds(game, seats) == {True}:
        return False
    user_ids = [seat.user_id or 0 for seat in seats]
    lately = RatingChange.objects.filter(
        user__in=user_ids, rated_game__ended_at__gt=at - MEETINGS_WITHIN
    )
    games_of: dict[int, set[int]] = defaultdict(set)
    for user_id, rated_game in lately.values_list("user", "rated_game"):
        games_of[user_id].add(rated_game)
    pairs = combinations(user_ids, 2)
    return all(len(games_of[one] & games_of[other]) >= MOST_MEETINGS for one, other in pairs)


def rating_of(game: Game, seats: Sequence[Seat]) -> GameRating:
    if game.is_over and counting.VOIDED_GAMES.filter(game=game).exists():
        return {"rated": False, "because": "voided", "changes": []}
    # Check UnratedGame before RatedGame, since rating moves a game from the first to the second.
    is_waiting = game.is_over and UnratedGame.objects.filter(game=game).exists()
    if rated := RatedGame.objects.filter(game=game).first() if game.is_over else None:
        return {
            "rated": True,
            "because": None,
            "changes": [
                {"seat": change.seat, "before": change.before, "after": change.after}
                for change in rated.changes.order_by("seat")
            ],
        }
    because = why_not(game, seats)
    is_decided = game.is_over and not is_waiting
    if because is None and (
        is_decided or is_a_repeat(game, rated_seats(game, seats), timezone.now())
    ):
        because = "repeat"
    return {"rated": because is None, "because": because, "changes": []}
