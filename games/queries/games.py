"""Reading one game: its row, seats and rounds."""

from collections.abc import Collection, Sequence
from typing import Any, cast

from accounts.models import User
from games.engine.rules import Rules
from games.models import FLIPS, Game, Round, Seat
from games.models.games import rules_from
from games.problems import NoSuchGame, NoSuchRound, NotSeated
from games.queries import public
from games.queries.players import names_of
from games.shapes import games as shapes
from games.shapes.games import Status, Visibility
from ligretto_site.core.database.compiled import Compiled
from ligretto_site.core.problems import Problem

INVITATION_EVENTS = ("player_invited", "invitation_closed")


_game = Compiled(lambda game_id: Game.objects.filter(pk=game_id))
_seats_with_all = Compiled(
    lambda game_id: Seat.objects.filter(game=game_id).select_related("game", "user")
)


def _game_or_none(game_id: str) -> Game | None:
    return next((game for [game] in _game.models(game_id, of=[Game])), None)


def game_of(game_id: str) -> Game:
    if (game := _game_or_none(game_id)) is None:
        raise NoSuchGame
    return game


def game_and_seats(game_id: str) -> tuple[Game, list[Seat]]:
    """Reads a game and its seats in one statement, so that both are as of the same event."""
    game, seats = None, []
    for seat, game, user in _seats_with_all.models(game_id, of=[Seat, Game, User]):
        seat.game, seat.user = game, user
        seats.append(seat)
    # A lobby that everyone left has no seats, and never changes again.
    return game or game_of(game_id), seats


def game_view(game: Game, seats: Sequence[Seat], viewer_id: int | None) -> shapes.Game:
    return public.game_json(game, seats, viewer_id, _invited(game))


def _invited(game: Game) -> list[str]:
    """The invited players' names, read from events so as to be as of the game's `seq`."""
    if game.status != Status.LOBBY:
        return []
    told = game.events.exclude(FLIPS).filter(type__in=INVITATION_EVENTS, seq__lte=game.seq)
    details = told.order_by("-seq").values_list("details", flat=True).first()
    user_ids = details["invited"] if details else []
    names = names_of(game.id, user_ids)
    return [names[user_id].name for user_id in user_ids]


_seats_in_games = Compiled(
    lambda game_ids: Game.objects.filter(pk__among=game_ids).values_list(
        "pk", "visibility", "round_number", "options", "seats__user", "seats__number"
    )
)
_seats_taken = Compiled(
    lambda game_ids: (
        Seat.objects.filter(game__among=game_ids).order_by().values_list("game", "number", "user")
    )
)
# Seats by game and user. An entry is only a hint, which `seats_taken` confirms under the lock.
_seat_cache: dict[tuple[str, int], tuple[int, Rules]] = {}
MOST_SEATS_CACHED = 10_000


def seats_for_moves(
    movers: Collection[tuple[str, int]],
) -> dict[tuple[str, int], tuple[int, Rules] | Problem]:
    """For each game and user: the seat and the rules, or why they may not move."""
    found: dict[tuple[str, int], Any] = {each: _seat_cache.get(each) for each in movers}
    missing = {each for each, seat in found.items() if seat is None}
    if not missing:
        return found
    if len(_seat_cache) > MOST_SEATS_CACHED:
        _seat_cache.clear()
    rows = list(_seats_in_games({game_id for game_id, _ in missing}))
    public_games = {game_id for game_id, visibility, *_ in rows if visibility == Visibility.PUBLIC}
    found |= {each: NotSeated() if each[0] in public_games else NoSuchGame() for each in missing}
    for game_id, _, rounds_dealt, options, user_id, number in rows:
        if rounds_dealt and user_id:
            found[game_id, user_id] = _seat_cache[game_id, user_id] = number, rules_from(options)
        elif user_id:
            found[game_id, user_id] = NoSuchRound()
    return found


def seats_taken(game_ids: Collection[str]) -> set[tuple[Any, ...]]:
    """The game, number and user of each seat in these games."""
    return set(map(tuple, _seats_taken(game_ids))) if game_ids else set()


def check_dealt(game: Game, round_number: int) -> None:
    if not 1 <= round_number <= game.round_number:
        raise NoSuchRound


_round = Compiled(lambda game, number: Round.objects.filter(game=game).filter(number=number))


def round_of(game: Game, number: int) -> Round:
    check_dealt(game, number)
    [[round]] = _round.models(game.id, number, of=[Round])
    return cast(Round, round)
