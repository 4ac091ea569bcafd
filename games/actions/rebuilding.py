"""Working out every rating again from the rated games, as after some have been voided."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from django.db import connection, transaction
from django.db.models import Model, QuerySet

from games.models import Game, RatedGame, Rating, RatingChange, Seat
from games.ratings import arithmetic
from games.results.counting import VOIDED_GAMES
from ligretto_site.core.database.bulk import Batch, batches, pages, with_rests
from ligretto_site.core.database.compiled import columns_of
from ligretto_site.core.offload import offload

PAGE = 500
MENDED_AT_ONCE = 50

Progress = Callable[[list[int]], Iterable[int]]

_counted = (
    RatedGame.objects.exclude(game__in=VOIDED_GAMES).order_by("pk").values_list("pk", flat=True)
)
# A rebuild deletes these changes last, so any that remain show that a voiding is unfinished.
_voided_changes = RatingChange.objects.filter(rated_game__game__in=VOIDED_GAMES)


def games_rated_for(user_id: int) -> QuerySet[Game]:
    changes = RatingChange.objects.filter(user=user_id)
    return Game.objects.filter(pk__in=changes.values("rated_game__game"))


def finish_voiding() -> None:
    """Rebuilds the ratings without the voided games, if any of those still affects them."""
    if _voided_changes.exists():
        rebuild()


class Replacement(NamedTuple):
    """Rows to be deleted, by the values of one field, and the rows that take their place."""

    model: Any
    field: str
    values: list[int]
    batches: list[Batch]

    @transaction.atomic
    def store(self) -> None:
        _lock_ratings()
        self.model.objects.filter(**{f"{self.field}__in": self.values}).delete()
        for batch in self.batches:
            batch.insert()


class Replayed(NamedTuple):
    voided: list[int]
    # How many games were replayed, and the id of the last.
    games: int
    last: int
    # Each player's rating after those games, as its row's values.
    ratings: dict[int, Any]
    replacements: list[Replacement]


def rebuild(progress: Progress = iter) -> None:
    """Recomputes all ratings while play goes on. The last transaction adds newly rated games."""
    while True:
        replayed = offload(_replay_all, progress)
        for replacement in with_rests(replayed.replacements):
            replacement.store()
        with transaction.atomic():
            _lock_ratings()
            if _counted.filter(pk__lte=replayed.last).count() == replayed.games:
                _catch_up(replayed)
                return
        # Another game was voided during the replay, so start again.


def _lock_ratings() -> None:
    """Locks the ratings table. A game that ends during this transaction is rated after it."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(f"LOCK TABLE {Rating._meta.db_table} IN EXCLUSIVE MODE")


def _replay_all(progress: Progress) -> Replayed:
    voided = list(_voided_changes.values_list("rated_game", flat=True).distinct())
    pks, ratings = list(_counted.all()), dict[int, Rating]()
    replacements = _replay(progress(pks), ratings)
    right = {pk: _values(rating) for pk, rating in ratings.items()}
    stored = {rating.pk: _values(rating) for rating in Rating.objects.iterator()}
    wrong = sorted(pk for pk in stored.keys() | right.keys() if stored.get(pk) != right.get(pk))
    replacements += _replacing(wrong, ratings)
    return Replayed(voided, len(pks), max(pks, default=0), right, replacements)


def _catch_up(replayed: Replayed) -> None:
    later = _counted.filter(pk__gt=replayed.last)
    players = Seat.objects.filter(game__in=later.values("game"), rated=True)
    known = replayed.ratings.keys() & set(players.values_list("user", flat=True))
    ratings = {pk: Rating(*replayed.ratings[pk]) for pk in known}
    for replacement in [*_replay(later, ratings), *_replacing(list(ratings), ratings)]:
        replacement.store()
    for page in pages(replayed.voided, PAGE):
        RatingChange.objects.filter(rated_game__in=page).delete()


def _replay(pks: Iterable[int], ratings: dict[int, Rating]) -> list[Replacement]:
    """Applies these games to `ratings`, and returns replacements for any wrong stored changes."""
    replacements = []
    for page in pages(pks, PAGE):
        games = RatedGame.objects.filter(pk__in=page).select_related("game").order_by("pk")
        games = games.defer("game__saved_table").prefetch_related("changes")
        seats, mended = defaultdict(list), {}
        for seat in Seat.objects.filter(game__in=games.values("game"), rated=True):
            seats[seat.game_id].append(seat)
            ratings.setdefault(seat.user_id or 0, arithmetic.fresh(seat.user_id or 0))
        for rated in games:
            changes = arithmetic.apply(rated, rated.game.rules.goal, seats[rated.game_id], ratings)
            if sorted(map(_values, changes)) != sorted(map(_values, rated.changes.all())):
                mended[rated.pk] = changes
        for some in pages(mended, MENDED_AT_ONCE):
            rows = batches(RatingChange, (vars(each) for pk in some for each in mended[pk]))
            replacements.append(Replacement(RatingChange, "rated_game", some, list(rows)))
    return replacements


def _replacing(user_ids: list[int], ratings: dict[int, Rating]) -> Iterator[Replacement]:
    for some in pages(user_ids, MENDED_AT_ONCE):
        rows = batches(Rating, (vars(ratings[pk]) for pk in some if pk in ratings))
        yield Replacement(Rating, "pk", some, list(rows))


def _values(row: Model) -> tuple[Any, ...]:
    return tuple(getattr(row, name) for name in columns_of(type(row)) if name != "id")
