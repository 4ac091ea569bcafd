"""Working out every rating again from the rated games, perhaps without some of them."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from itertools import islice
from typing import Any

from django.db import connection, transaction
from django.db.models import Model, QuerySet

from games.models import RatedGame, Rating, RatingChange, Seat
from games.ratings import arithmetic
from ligretto_site.core.database.compiled import columns_of
from ligretto_site.core.giving_way import giving_way, in_spells

PAGE = 500

Progress = Callable[[list[int]], Iterable[int]]


def void(rated_games: QuerySet[RatedGame]) -> int:
    """Ratings become what they would be had these not been played. Returns how many there were."""
    voided = set(rated_games.filter(voided=False).values_list("pk", flat=True))
    if voided:
        rebuild(voiding=voided)
    return len(voided)


def games_rated_for(user_id: int) -> QuerySet[RatedGame]:
    return RatedGame.objects.filter(changes__user=user_id)


def rebuild(voiding: Collection[int] = (), progress: Progress = iter) -> None:
    """The long part takes no lock: only games that were rated meanwhile are added under one."""
    counted = RatedGame.objects.filter(voided=False).order_by("pk").values_list("pk", flat=True)
    while True:
        replay = _Replay()
        with giving_way():
            replay.play(progress([pk for pk in counted.all() if pk not in voiding]))
        with transaction.atomic():
            if connection.vendor == "postgresql":
                with connection.cursor() as cursor:
                    cursor.execute(f"LOCK TABLE {Rating._meta.db_table} IN EXCLUSIVE MODE")
            now_counted = {pk for pk in counted.all() if pk not in voiding}
            if replay.played <= now_counted:  # or someone has voided one meanwhile
                replay.play(sorted(now_counted - replay.played))
                for page in _pages(voiding):
                    RatedGame.objects.filter(pk__in=page).update(voided=True)
                replay.store()
                return


class _Replay:
    def __init__(self) -> None:
        self.played: set[int] = set()
        self._ratings: dict[int, Rating] = {}
        self._changes: list[RatingChange] = []
        # The games whose stored changes are not what they should be.
        self._mended: list[int] = []

    def play(self, pks: Iterable[int]) -> None:
        for page in _pages(pks):
            games = RatedGame.objects.filter(pk__in=page).select_related("game").order_by("pk")
            games = games.defer("game__saved_table").prefetch_related("changes")
            seats = defaultdict(list)
            for seat in Seat.objects.filter(game__in=games.values("game"), rated=True):
                seats[seat.game_id].append(seat)
            for rated in in_spells(games):
                self._play_one(rated, seats[rated.game_id])

    def _play_one(self, rated: RatedGame, seats: list[Seat]) -> None:
        for user_id in {seat.user_id or 0 for seat in seats} - self._ratings.keys():
            self._ratings[user_id] = arithmetic.fresh(user_id)
        changes = arithmetic.apply(rated, rated.game.rules.goal, seats, self._ratings)
        if sorted(map(_values, changes)) != sorted(map(_values, rated.changes.all())):
            self._mended.append(rated.pk)
            self._changes += changes
        self.played.add(rated.pk)

    def store(self) -> None:
        """Only what differs, so that the lock is soon let go."""
        RatingChange.objects.filter(rated_game__voided=True).delete()
        for page in _pages(self._mended):
            RatingChange.objects.filter(rated_game__in=page).delete()
        RatingChange.objects.bulk_create(self._changes, batch_size=PAGE)

        stored = {rating.pk: _values(rating) for rating in Rating.objects.iterator()}
        right = {pk for pk, rating in self._ratings.items() if stored.get(pk) == _values(rating)}
        for page in _pages(stored.keys() - right):
            Rating.objects.filter(pk__in=page).delete()
        mended = [rating for pk, rating in self._ratings.items() if pk not in right]
        Rating.objects.bulk_create(mended, batch_size=PAGE)


def _values(row: Model) -> tuple[Any, ...]:
    return tuple(getattr(row, name) for name in columns_of(type(row)) if name != "id")


def _pages(pks: Iterable[int]) -> Iterable[list[int]]:
    rest = iter(pks)
    return iter(lambda: list(islice(rest, PAGE)), [])
