"""The lobby: creating a game, seating its players and starting it."""

from collections.abc import Sequence
from typing import Any

import orjson
from django.db import transaction
from django.utils import timezone

from accounts import blocks
from accounts.models import User
from accounts.problems import DeadToken
from accounts.usernames import folded
from games import limits, problems, queries
from games.actions.clocks import ABANDONED_AFTER
from games.actions.leaving import remove, unseat
from games.actions.locking import LockedGame, locked
from games.actions.reservations import close_invitations
from games.actions.rounds import begin_next_round, why_not_ready
from games.actions.signals import opened, starting
from games.engine import RULES_VERSION
from games.engine.cards import Deck
from games.engine.rules import Rules
from games.engine.table import STACK_SIZE
from games.models import FLIPS, Game, Removal, Seat, SetDeal, new_invite
from games.queries.access import is_member
from games.queries.presence import presence_at
from games.queries.public import seat_of, seats_json
from games.ratings import conditions
from games.shapes.events import GameCreatedEvent, GameRenamedEvent, PlayerJoinedEvent
from games.shapes.games import Status, Visibility
from ligretto_site.about import check_new_games
from ligretto_site.core.problems import Forbidden, NotFound


@transaction.atomic
def create_game(
    user_id: int,
    rules: Rules,
    preset: str,
    name: str = "",
    visibility: str = Visibility.PUBLIC,
    deals: Sequence[Sequence[Deck]] = (),
    rated: bool = True,
    bots: Sequence[str] = (),
    start: bool = False,
    named_by: int | None = None,
    stack_size: int | None = None,
    pauses: int = 0,
    club_id: str | None = None,
) -> str:
    check_new_games()
    limits.NEW_GAMES.take(user_id)
    check_open_games(user_id)
    row = new_row(rules, preset, name, visibility, set_deals=bool(deals), casual=not rated)
    row.pauses, row.club_id = pauses, club_id
    row.named_by = (named_by or user_id) if name else None
    row.save(force_insert=True)
    SetDeal.objects.bulk_create(
        SetDeal(game=row, number=number, decks=decks) for number, decks in enumerate(deals, start=1)
    )
    with locked(row.pk) as game:
        game.invitations = []
        game.add_seat(_player(user_id), stack_size=stack_size or _usual_stack(user_id, club_id))
        game.append(GameCreatedEvent(**game.stamp(), type="game_created", **game.seating()))
        opened.send(Game, game=row, user_id=user_id)
        for level in bots:
            take_seat(game, bot=level)
        if start:
            start_game(game)
    return row.pk


def new_row(rules: Rules, preset: str, name: str, visibility: str, **columns: Any) -> Game:
    """A new game's row, not yet saved."""
    now = timezone.now()
    return Game(
        name=name,
        visibility=visibility,
        invite=new_invite() if visibility == Visibility.PRIVATE else "",
        options=orjson.dumps(rules.as_json()).decode(),
        preset=preset,
        rules_version=RULES_VERSION,
        created_at=now,
        last_event_at=now,
        due_at=now + ABANDONED_AFTER,
        **columns,
    )


def join(game_id: str, user_id: int, invite: str = "") -> None:
    with locked(game_id) as game:
        seat = seat_of(game.seats, user_id)
        if not game.access_of(user_id, invite).may_join:
            raise problems.NoSuchGame
        if seat is None or seat.left:
            take_seat(game, user_id=user_id)


def add_bot(game_id: str, user_id: int, level: str) -> None:
    with locked(game_id) as game:
        game.check_host(user_id)
        take_seat(game, bot=level)


def remove_seat(
    game_id: str, user_id: int, number: int, username: str | None = None, absent: bool = False
) -> None:
    with locked(game_id) as game:
        row, own = game.game, game.seat_of(user_id)
        presence = presence_at(row)["seats"] if row.round_number else []
        absentees = {each["seat"] for each in presence if each["absent"]}
        if number != own.number and number in absentees:
            if own.number in absentees:
                raise Forbidden("You are absent too. Make a move, or confirm the score, first.")
            seat = seat_meant(game, number, username)
            game.notify("seat_lost", seat.user_id)
            unseat(game, seat, why="absent")
            return
        if absent:
            raise problems.SeatChanged("That seat is not absent. Read the game's presence afresh.")
        game.check_host(user_id)
        game.check_not_over()
        seat = seat_meant(game, number, username)
        if (
            row.round_number
            and seat is not own
            and not seat.left
            and is_member(seat.user_id, row.club_id)
        ):
            raise Forbidden("A member of the club stays in its game once that has been dealt.")
        if row.status != Status.LOBBY and not row.is_private:
            raise problems.AlreadyStarted
        if row.arranged:
            raise problems.AlreadyStarted("The server seated this table, so its players stay.")
        if seat.bot or seat.stack_size != STACK_SIZE:
            keep_unrated(game)
        if not seat.left:
            (unseat if seat is own else remove)(game, seat)


def keep_unrated(game: LockedGame) -> None:
    """Keeps a lobby unrated if players joined it as such. Call it before the host changes it."""
    row = game.game
    if row.status == Status.LOBBY and len(game.humans) >= 2 and not row.unrated_because:
        if conditions.why_not(row, game.seats) == "rules":
            row.unrated_because = "rules"
        elif any(seat.bot for seat in game.seats):
            row.unrated_because = "bots"


def seat_meant(game: LockedGame, number: int, username: str | None) -> Seat:
    """Returns seat `number`, checked against any `username`, since lobby seats get renumbered."""
    if number >= len(game.seats):
        raise NotFound("There is no such seat. Use a number from `seats`.")
    seat = game.seats[number]
    if username is not None and folded(username) != folded(seats_json([seat])[0]["username"]):
        raise problems.SeatChanged
    return seat


def take_seat(
    game: LockedGame, user_id: int | None = None, bot: str = "", stack_size: int = STACK_SIZE
) -> None:
    """Seats a user or a bot. In a rematch, a player gets the stack size that they had before."""
    invitation = game.invitation_of(user_id)
    removal = Removal.objects.filter(game=game.id, user=user_id or 0)
    if user_id and not invitation and removal.exists():
        raise problems.Removed
    check_not_started(game)
    if not invitation and not game.has_room:
        raise problems.GameFull
    game.check_event_limit()
    user = _player(user_id) if user_id else None
    if user:
        blocks.check_not_blocked(user.pk, by=game.host_id)
        check_welcome(game, user)
        check_open_games(user.pk)
        before = Seat.objects.filter(user=user, game__rematch=game.id)
        had = before.values_list("stack_size", flat=True).first()
        stack_size = had or _usual_stack(user.pk, game.game.club_id)
    else:
        limits.BOTS.check(queries.bots_at_the_tables_of(game.host_id))
    if invitation:
        removal.delete()
        close_invitations(game, [invitation])
    number = game.add_seat(user, bot, stack_size).number
    game.append(
        PlayerJoinedEvent(**game.stamp(), type="player_joined", seat=number, **game.seating())
    )


def _player(user_id: int) -> User:
    if (user := User.objects.filter(pk=user_id, is_active=True).first()) is None:
        raise DeadToken
    return user


def _usual_stack(user_id: int, club_id: str | None) -> int:
    """The stack size with which a user sits down: their handicap, in a game of their club."""
    member = User.objects.filter(pk=user_id, memberships__club=club_id)
    remembered = club_id and member.values_list("memberships__stack_size", flat=True).first()
    return remembered or STACK_SIZE


def check_welcome(game: LockedGame, user: User) -> None:
    if user.automated and not game.rules.allow_bots:
        raise problems.BotsNotAllowed


def start(game_id: str, user_id: int) -> None:
    with locked(game_id) as game:
        game.seat_of(user_id)
        if not presence_at(game.game)["absent_host"]:
            game.check_host(user_id)
        start_game(game)


def start_game(game: LockedGame) -> None:
    if game.game.round_number:
        raise problems.AlreadyStarted
    check_not_started(game)
    if problem := why_not_ready(game):
        raise problem
    check_new_games()
    close_invitations(game)
    starting.send(Game, user_ids=[seat.user_id for seat in game.humans])
    if game.rules.countdown_seconds:
        game.notify("game_starting")
    begin_next_round(game)


def rename(game: LockedGame, name: str, by: int | None) -> None:
    row = game.game
    if not name or by != row.named_by:
        # Blank the earlier names now: erasing an account finds only the games that it named last.
        row.events.exclude(FLIPS).filter(type="game_renamed").update(details={"name": ""})
    row.name, row.named_by = name, by if name else None
    game.append(GameRenamedEvent(**game.stamp(), type="game_renamed", name=name))


def blank_name(game: LockedGame) -> bool:
    """Blanks the game's name, and returns whether it had one."""
    if not game.game.name:
        return False
    rename(game, "", by=None)
    return True


def check_not_started(game: LockedGame) -> None:
    game.check_not_over()
    if game.game.status != Status.LOBBY or game.game.deal_at:
        raise problems.AlreadyStarted


def check_open_games(user_id: int) -> None:
    limits.OPEN_GAMES.check(queries.open_games_of(user_id))
