"""Games that the server arranges: it seats given players, notifies them and counts down."""

from collections.abc import Sequence
from typing import NamedTuple

from django.db import transaction

from accounts.models import User
from games.actions.countdown import count_down
from games.actions.lobby import new_row
from games.actions.locking import LockedGame, locked, save
from games.actions.rounds import deal_next_round
from games.actions.signals import starting
from games.engine.rules import Rules
from games.models import Game, Seat
from games.shapes.events import GameCreatedEvent
from games.shapes.games import Visibility


class Lineup(NamedTuple):
    players: Sequence[User]
    rules: Rules
    preset: str
    name: str = ""
    bots: Sequence[str] = ()


def arrange(
    tables: Sequence[Lineup],
    notice: str,
    rated: bool = True,
    invite: str = "",
    **belongs_to: str | None,
) -> list[LockedGame]:
    """Builds games in memory, which needs no lock. With an `invite`, they are private.

    `belongs_to` has their `tournament_id` and `club_id`.
    """
    visibility = Visibility.PRIVATE if invite else Visibility.PUBLIC
    columns = {"arranged": True, "casual": not rated, "earlier_invites": invite, **belongs_to}
    games = [
        LockedGame(new_row(each.rules, each.preset, each.name, visibility, **columns))
        for each in tables
    ]
    for game, table in zip(games, tables, strict=True):
        seated = [*((user, "") for user in table.players), *((None, bot) for bot in table.bots)]
        game.seats = [
            Seat(game=game.game, game_created_at=game.game.created_at, number=n, user=u, bot=b)
            for n, (u, b) in enumerate(seated)
        ]
        game.invitations = []
        game.append(GameCreatedEvent(**game.stamp(), type="game_created", **game.seating()))
        game.notify(notice)
        if game.rules.countdown_seconds:
            count_down(game)
        game.take_changes()  # discarded, since `store` inserts the whole row
    return games


@transaction.atomic
def store(games: Sequence[LockedGame]) -> None:
    """Inserts all of these games or none, in a few statements however many there are."""
    Game.objects.bulk_create(game.game for game in games)
    Seat.objects.bulk_create(seat for game in games for seat in game.seats)
    save(games)
    starting.send(Game, user_ids=[seat.user_id for game in games for seat in game.humans])
    for game_id in (game.id for game in games if not game.rules.countdown_seconds):
        with locked(game_id) as game:
            deal_next_round(game)
