"""Reading one game: its row, seats and rounds."""

from collections.abc import Sequence
from functools import lru_cache

from django.db.models import OuterRef, Subquery

from accounts.models import User
from games.engine.rules import Rules
from games.models import FLIPS, Game, Round, Seat
from games.problems import NoSuchGame, NoSuchRound, NotSeated
from games.queries import public
from games.queries.players import names_of
from games.shapes import games as shapes
from games.shapes.games import Status, Visibility
from ligretto_site.core.database.compiled import Compiled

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
    """Reads both in one statement, so that they are as of the same event."""
    game, seats = None, []
    for seat, game, user in _seats_with_all.models(game_id, of=[Seat, Game, User]):
        seat.game, seat.user = game, user
        seats.append(seat)
    # A lobby that everyone left has no seats, and never changes again.
    return game or game_of(game_id), seats


def game_view(
    game: Game, seats: Sequence[Seat], viewer_id: int | None, may_invite: bool = False
) -> shapes.Game:
    return public.game_json(game, seats, viewer_id, _invited(game), may_invite)


def _invited(game: Game) -> list[str]:
    """The invited players' names, read from events so as to be as of the game's `seq`."""
    if game.status != Status.LOBBY:
        return []
    told = game.events.exclude(FLIPS).filter(type__in=INVITATION_EVENTS, seq__lte=game.seq)
    details = told.order_by("-seq").values_list("details", flat=True).first()
    user_ids = details["invited"] if details else []
    names = names_of(game.id, user_ids)
    return [names[user_id].name for user_id in user_ids]


_seat_in_game = Compiled(
    lambda user_id, game_id: Game.objects.filter(pk=game_id).values_list(
        "visibility",
        "round_number",
        "options",
        Subquery(Seat.objects.filter(game=OuterRef("pk"), user=user_id).values("number")),
    )
)


@lru_cache(maxsize=10_000)
def seat_for_moves(game_id: str, user_id: int) -> tuple[int, Rules]:
    """Needs no lock, and is remembered: seat numbers are fixed from the first deal on."""
    for visibility, rounds_dealt, options, number in _seat_in_game(user_id, game_id):
        if number is not None and rounds_dealt:
            return number, Game(options=options).rules
        if number is not None:
            raise NoSuchRound
        if visibility == Visibility.PUBLIC:
            raise NotSeated
    raise NoSuchGame


def check_dealt(game: Game, round_number: int) -> None:
    if not 1 <= round_number <= game.round_number:
        raise NoSuchRound


def round_of(game: Game, number: int) -> Round:
    check_dealt(game, number)
    return game.rounds.get(number=number)
