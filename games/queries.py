"""Reads, and who may see what."""

from collections.abc import Collection, Iterable, Sequence
from datetime import datetime
from functools import lru_cache
from hmac import compare_digest
from typing import Any, Literal, NamedTuple

import orjson
from django.db.models import Exists, OuterRef, Prefetch, Q, QuerySet, Subquery, TextField
from django.db.models.functions import Cast

from accounts.models import Token, User
from accounts.problems import NoSuchPlayer
from accounts.usernames import ANONYMOUS
from games import public
from games.engine.rules import Rules
from games.models import FLIPS, OVER, Event, Game, Invitation, Onlooker, Round, Seat
from games.models.games import watch_code
from games.problems import NoSuchGame, NoSuchRound, NotSeated
from games.shapes import games as shapes
from games.shapes.events import EventBase
from games.shapes.games import Status, Visibility
from ligretto_site.core.database.compiled import Compiled

INVITATION_EVENTS = ("player_invited", "invitation_closed")


class Viewer(NamedTuple):
    user_id: int | None = None
    invite: str = ""
    # An invite gives a seat, so it is shown only to a token that could take one.
    may_invite: bool = False
    is_staff: bool = False

    @classmethod
    def with_token(cls, token: Token | None, invite: str = "") -> "Viewer":
        if token is None:
            return cls(invite=invite)
        return cls(token.user_id, invite, "play" in token.scopes, token.user.is_staff)


class Access(NamedTuple):
    """What one viewer may see of a game, as it was when the game's latest event was `seq`."""

    seq: int
    is_private: bool
    is_over: bool
    has_seat: bool
    # They may not read messages after this seq. None if they may read them all.
    chat_ends: int | None

    def may_read(self, message_seq: int) -> bool:
        return self.chat_ends is None or message_seq <= self.chat_ends

    def shown(self, events: Iterable[Any]) -> list[Any]:
        """These events, with the words taken out of the messages that they may not read."""
        return [
            public.hidden(each)
            if each["type"] == "message" and not self.may_read(each["seq"])
            else each
            for each in events
        ]


def may_join(game: Game, invite: str) -> bool:
    return not game.is_private or _is_among(invite, game.invites)


def is_open_to(game: Game, invite: str) -> bool:
    """Whether someone with no seat and no invitation may see the game."""
    return may_join(game, invite) or _is_among(invite, map(watch_code, game.invites))


def _is_among(sent: str, codes: Iterable[str]) -> bool:
    return any(compare_digest(sent.encode(), code.encode()) for code in codes)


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


def visible_game(game_id: str, viewer: Viewer) -> Game:
    game = game_of(game_id)
    if not (is_open_to(game, viewer.invite) or _has_seat(game, viewer.user_id)):
        _check_let_in(game, viewer.user_id)
    return game


def _has_seat(game: Game, user_id: int | None) -> bool:
    return user_id is not None and game.seats.filter(user=user_id).exists()


def game_and_seats(game_id: str) -> tuple[Game, list[Seat]]:
    """Reads both in one statement, so that they are as of the same event."""
    game, seats = None, []
    for seat, game, user in _seats_with_all.models(game_id, of=[Seat, Game, User]):
        seat.game, seat.user = game, user
        seats.append(seat)
    # A lobby that everyone left has no seats, and never changes again.
    return game or game_of(game_id), seats


def visible_game_and_seats(game_id: str, viewer: Viewer) -> tuple[Game, list[Seat]]:
    game, seats = game_and_seats(game_id)
    if not is_open_to(game, viewer.invite) and not public.seat_of(seats, viewer.user_id):
        _check_let_in(game, viewer.user_id)
    return game, seats


def _check_let_in(game: Game, user_id: int | None) -> None:
    """Raises unless a user with no seat and no code is an onlooker, or is invited."""
    if game.part_of and Onlooker.objects.filter(user=user_id or 0, part_of=game.part_of).exists():
        return
    if user_id is None or game.status != Status.LOBBY:
        raise NoSuchGame
    # They may have taken their seat since it was looked for.
    if not game.invitations.filter(user=user_id).exists() and not _has_seat(game, user_id):
        raise NoSuchGame


def access_to(game_id: str, viewer: Viewer) -> Access:
    """Raises NoSuchGame if they may not see it at all."""
    return access_of(*visible_game_and_seats(game_id, viewer), viewer)


def access_of(game: Game, seats: Sequence[Seat], viewer: Viewer) -> Access:
    """Whoever can see a game reads its chat until it is over. Then only players and staff do."""
    seat = public.seat_of(seats, viewer.user_id)
    chat_ends = None
    if seat and (game.is_over or game.is_private):
        chat_ends = seat.removed_seq
    elif game.is_over and not viewer.is_staff:
        chat_ends = 0
    return Access(game.seq, game.is_private, game.is_over, seat is not None, chat_ends)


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


def player_named(username: str) -> User:
    """One who has been deactivated has no public pages."""
    user = User.objects.named(username)
    if not user.is_active:
        raise NoSuchPlayer
    return user


def visible_games(viewer_id: int | None) -> QuerySet[Game]:
    may_see = Q(visibility=Visibility.PUBLIC)
    if viewer_id is not None:
        may_see |= Q(Exists(Seat.objects.filter(game=OuterRef("pk"), user=viewer_id)))
        may_see |= Q(pk__in=Invitation.objects.filter(user=viewer_id).values("game"))
        may_see |= Q(part_of__in=Onlooker.objects.filter(user=viewer_id).values("part_of"))
    return for_summaries(Game.objects.filter(may_see, imported_at=None))


def for_summaries(games: QuerySet[Game]) -> QuerySet[Game]:
    seats = Prefetch("seats", Seat.objects.select_related("user"))
    return games.defer("saved_table").prefetch_related(seats)


def summary_view(game: Game, viewer_id: int | None) -> shapes.GameSummary:
    """The summary of a game that was read through `for_summaries`."""
    return public.summary_json(game, list(game.seats.all()), viewer_id)


def bots_at_the_tables_of(user_id: int) -> int:
    games = unfinished_seats(user_id).filter(left=False).values("game")
    return Seat.objects.filter(game__in=games, user=None, left=False).count()


_open_games = Compiled(
    lambda user_id, *over: (
        Seat.objects.filter(user=user_id)
        .filter(left=False)
        .exclude(game__status__in=over)
        .values_list("game")
    )
)


def open_games_of(user_id: int) -> int:
    return len(list(_open_games(user_id, *map(str, OVER))))


def unfinished_seats(user_id: int) -> QuerySet[Seat]:
    return Seat.objects.filter(user=user_id).exclude(game__status__in=OVER)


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


def moves_of(round: Round) -> QuerySet[Event]:
    # By seq, which is indexed, so that the cost is that of one round.
    moves = Event.objects.filter(game=round.game_id, seq__gt=round.started_seq, type="move")
    if round.ended_seq:
        moves = moves.filter(seq__lt=round.ended_seq)
    return moves.filter(round=round.number).order_by("seq")


def events_between(game_id: str, after: int, through: int) -> list[EventBase]:
    if through <= after:
        return []
    rows = _events_between(game_id, after, through)
    return with_names(game_id, [_stored_event(row) for row in rows])


def with_names(game_id: str, events: Sequence[public.StoredEvent]) -> list[EventBase]:
    seated = [seat["user"] for event in events for seat in event.details.get("seats", ())]
    invited = [user_id for event in events for user_id in event.details.get("invited", ())]
    names = names_of(game_id, [*seated, *invited, *(event.author_id for event in events)])
    return [public.event_json(event, names) for event in events]


def stored_events(events: QuerySet[Event]) -> list[public.StoredEvent]:
    return [_stored_event(row) for row in _as_rows(events)]


def _as_rows(events: QuerySet[Event]) -> QuerySet[Event, Any]:
    # As text, for a faster parser than Django's.
    return events.values_list(*public.StoredEvent._fields[:-1], Cast("details", TextField()))


def _stored_event(row: Sequence[Any]) -> public.StoredEvent:
    return public.StoredEvent._make((*row[:-1], orjson.loads(row[-1])))


_events_between = Compiled(
    lambda game_id, after, through: _as_rows(
        Event.objects.filter(game=game_id).filter(seq__gt=after, seq__lte=through).order_by("seq")
    )
)


def names_of(game_id: str, users: Iterable[int | None]) -> public.Names:
    user_ids = set(filter(None, users))
    if not user_ids:
        return {}
    heirs = Seat.objects.filter(game=game_id, former_user__in=user_ids)
    now_of = {each: each for each in user_ids} | dict(heirs.values_list("former_user", "user"))
    known = {
        user.pk: public.player_of(user) for user in User.objects.filter(pk__in=now_of.values())
    }
    # A guest who only passed through a lobby may have been tidied away since.
    return {each: known.get(now_of[each], public.Player(ANONYMOUS)) for each in user_ids}


def latest_seqs(game_ids: Collection[str]) -> dict[str, int]:
    return dict(Game.objects.filter(pk__in=game_ids).values_list("pk", "seq"))


def due_by(due: Literal["due_at", "bots_due_at"], moment: datetime) -> list[tuple[str, datetime]]:
    """The games whose clocks, or bots, need attention by then, the most urgent first."""
    games = Game.objects.filter(**{f"{due}__lte": moment}).order_by(due)[:200]
    return [(game_id, due_at) for game_id, due_at in games.values_list("pk", due) if due_at]
