"""From a new game to its first deal."""

import secrets
from collections.abc import Sequence

import orjson
from django.db import transaction
from django.utils import timezone

from games import queries
from games.actions.clocks import ABANDONED_AFTER
from games.actions.leaving import unseat
from games.actions.locking import LockedGame, locked
from games.actions.rounds import deal_next_round
from games.engine import RULES_VERSION
from games.engine.cards import Deck
from games.engine.rules import FEWEST_PLAYERS, Rules
from games.models import Game, Seat, SetDeal, Status, Visibility
from games.public import seat_of
from ligretto_site import limits
from ligretto_site.problems import Problem

INVITE_PREFIX = "inv_"


@transaction.atomic
def create_game(
    user_id: int,
    rules: Rules,
    name: str = "",
    visibility: str = Visibility.PUBLIC,
    deals: Sequence[Sequence[Deck]] = (),
) -> str:
    limits.NEW_GAMES.take(user_id)
    _check_open_games(user_id)
    now = timezone.now()
    row = Game.objects.create(
        name=name,
        visibility=visibility,
        invite=INVITE_PREFIX + secrets.token_hex(12) if visibility == Visibility.PRIVATE else "",
        options=orjson.dumps(rules.as_json()).decode(),
        rules_version=RULES_VERSION,
        set_deals=bool(deals),
        created_at=now,
        last_event_at=now,
        due_at=now + ABANDONED_AFTER,
    )
    Seat.objects.create(game=row, number=0, user_id=user_id)
    SetDeal.objects.bulk_create(
        SetDeal(game=row, number=number, decks=decks) for number, decks in enumerate(deals, start=1)
    )
    with locked(row.pk) as game:
        game.append("game_created", game.seating())
    return row.pk


def join(game_id: str, user_id: int, invite: str = "") -> None:
    with locked(game_id) as game:
        seat = seat_of(game.seats, user_id)
        if seat is None and not queries.is_open_to(game.game, invite):
            raise queries.no_such_game()
        if seat is None or seat.left:
            take_seat(game, user_id=user_id)


def add_bot(game_id: str, user_id: int, level: str) -> None:
    with locked(game_id) as game:
        game.check_host(user_id)
        take_seat(game, bot=level)


def remove_seat(game_id: str, user_id: int, number: int) -> None:
    with locked(game_id) as game:
        game.check_host(user_id)
        check_in_lobby(game)
        if number >= len(game.seats):
            raise Problem("not_found", "There is no such seat. Use a number from `seats`.")
        unseat(game, game.seats[number])


def take_seat(game: LockedGame, user_id: int | None = None, bot: str = "") -> None:
    check_in_lobby(game)
    number = len(game.seats)
    if number >= game.rules.max_players:
        raise Problem("game_full", "Every seat is taken. Join or create another game.")
    game.check_room()
    if user_id:
        _check_open_games(user_id)
    game.seats.append(Seat.objects.create(game_id=game.id, number=number, user_id=user_id, bot=bot))
    game.append("player_joined", game.seating(), seat=number)


def start(game_id: str, user_id: int) -> None:
    with locked(game_id) as game:
        game.check_host(user_id)
        start_game(game)


def start_game(game: LockedGame) -> None:
    if game.game.round_number:
        raise _already_started()
    check_in_lobby(game)
    if len(game.seats) < FEWEST_PLAYERS:
        raise Problem("not_enough_players", "A game needs two seats. Invite someone, or add a bot.")
    first_deal = SetDeal.objects.filter(game=game.game, number=1).first()
    if first_deal and len(first_deal.decks) != len(game.seats):
        raise Problem(
            "deal_mismatch", f"The set deals are for {len(first_deal.decks)} seats. Seat that many."
        )
    deal_next_round(game)


def check_in_lobby(game: LockedGame) -> None:
    game.check_not_over()
    if game.game.status != Status.LOBBY:
        raise _already_started()


def _check_open_games(user_id: int) -> None:
    limits.OPEN_GAMES.check(queries.unfinished_seats(user_id).filter(left=False).count())


def _already_started() -> Problem:
    return Problem("already_started", "This game has started. Watch it, or create another.")
