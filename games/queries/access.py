"""Who may see a game, and its chat."""

from collections.abc import Iterable, Sequence
from hmac import compare_digest
from typing import Any, NamedTuple

from accounts.models import Token
from games.models import Game, Onlooker, Seat
from games.models.games import watch_code
from games.problems import NoSuchGame
from games.queries import public
from games.queries.games import game_and_seats, game_of
from games.shapes.games import Status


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

    def holds(self, invite: str) -> bool:
        return _is_among(self.invite, [invite])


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


def visible_game(game_id: str, viewer: Viewer) -> Game:
    game = game_of(game_id)
    if not (is_open_to(game, viewer.invite) or _has_seat(game, viewer.user_id)):
        _check_let_in(game, viewer.user_id)
    return game


def _has_seat(game: Game, user_id: int | None) -> bool:
    return user_id is not None and game.seats.filter(user=user_id).exists()


def visible_game_and_seats(game_id: str, viewer: Viewer) -> tuple[Game, list[Seat]]:
    game, seats = game_and_seats(game_id)
    if not is_open_to(game, viewer.invite) and not public.seat_of(seats, viewer.user_id):
        _check_let_in(game, viewer.user_id)
    return game, seats


def looks_on(user_id: int | None, *paths: str) -> bool:
    onlookers = Onlooker.objects.filter(user=user_id or 0, part_of__in=paths)
    return any(paths) and onlookers.exists()


def _check_let_in(game: Game, user_id: int | None) -> None:
    """Raises unless a user with no seat and no code is an onlooker, or is invited."""
    if looks_on(user_id, game.part_of, game.shared_with):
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
