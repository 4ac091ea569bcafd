"""Who may see a game, read its chat, and join it. Every route and stream asks `access_of`."""

from collections.abc import Iterable, Sequence
from secrets import compare_digest
from typing import Any, NamedTuple

from django.db.models import Exists, OuterRef, Q

from accounts.models import Token, User
from games.models import Game, Invitation, Seat
from games.models.games import watch_code
from games.problems import NoSuchGame
from games.queries import public
from games.queries.games import game_and_seats, game_view
from games.shapes import games as shapes


class Viewer(NamedTuple):
    """The caller: their user, the code that they sent, and their token's scopes.

    Staff status is left out, since staff have powers only in the admin.
    """

    user_id: int | None = None
    invite: str = ""
    scopes: Sequence[str] = ()

    @classmethod
    def with_token(cls, token: Token | None, invite: str = "") -> "Viewer":
        return cls(token.user_id, invite, token.scopes) if token else cls(invite=invite)

    def holds(self, *codes: str) -> bool:
        return any(code and compare_digest(self.invite.encode(), code.encode()) for code in codes)


class Access(NamedTuple):
    """What one viewer may see and do in a game, as of the game's event `seq`."""

    user_id: int | None
    seq: int
    is_private: bool
    is_over: bool
    has_seat: bool
    may_see: bool
    may_join: bool
    # The viewer may not read messages after this seq. None if they may read them all.
    chat_ends: int | None
    # The game's codes, each None unless this viewer is given it.
    invite: str | None
    watch: str | None
    holds_import: bool

    def may_read(self, message_seq: int) -> bool:
        return self.chat_ends is None or message_seq <= self.chat_ends

    def shown(self, events: Iterable[Any]) -> list[Any]:
        """Returns the events, with the text blanked in messages that the viewer may not read."""
        return [
            public.hidden(each)
            if each["type"] == "message" and not self.may_read(each["seq"])
            else each
            for each in events
        ]

    def completed(self, game: shapes.Game) -> shapes.Game:
        """Adds to a public view of the game what only this viewer is given."""
        return {
            **game,
            "invite": self.invite,
            "watch": self.watch,
            "imported_by_you": self.holds_import,
        }


def access_of(game: Game, seats: Sequence[Seat], viewer: Viewer) -> Access:
    """Decides what a viewer may see and do in a game. Lists use one part of it, `is_let_in`."""
    seat, user_id = public.seat_of(seats, viewer.user_id), viewer.user_id
    may_see = may_join = True
    invite = watch = None
    if game.is_private:
        # An invite gives a seat, so it is shown only to a token that could take one.
        if seat and seat.removed_seq is None and "play" in viewer.scopes:
            invite = game.invite
        holds_invite = viewer.holds(*game.invites)
        if invite or holds_invite or is_member(user_id, game.club_id):
            watch = watch_code(game.invite)
        elif seat is None:
            let_in = Game.objects.filter(is_let_in(user_id or 0), pk=game.pk)
            may_see = viewer.holds(watch_code(game.invite)) or bool(user_id and let_in.exists())
            may_join = may_see and game.invitations.filter(user=user_id or 0).exists()
    return Access(
        user_id,
        game.seq,
        game.is_private,
        game.is_over,
        has_seat=seat is not None,
        may_see=may_see,
        may_join=may_join,
        chat_ends=_chat_ends(game, seat),
        invite=invite,
        watch=watch,
        holds_import=bool(game.imported_at and user_id)
        and game.holders.filter(user=user_id).exists(),
    )


def _chat_ends(game: Game, seat: Seat | None) -> int | None:
    """Returns `Access.chat_ends`. Any viewer reads chat until the game ends, then only players."""
    if seat and (game.is_over or game.is_private):
        return seat.removed_seq
    return 0 if game.is_over else None


def is_member(user_id: int | None, club_id: str | None) -> bool:
    members = User.objects.filter(memberships__club=club_id)
    return bool(user_id and club_id) and members.filter(pk=user_id or 0).exists()


def is_let_in(user_id: int) -> Q:
    """Returns a filter for the games that a user is let into with no code, even if private."""
    seated = Exists(Seat.objects.filter(game=OuterRef("pk"), user=user_id))
    invited = Q(pk__in=Invitation.objects.filter(user=user_id).values("game"))
    of_a_club, of_a_tournament = is_of_their_club_or_tournament(user_id)
    return Q(seated) | invited | of_a_club | of_a_tournament


def is_of_their_club_or_tournament(user_id: int) -> tuple[Q, Q]:
    user = User.objects.filter(pk=user_id)
    entered = user.filter(entries__state__in=("in", "left")).values("entries__tournament")
    tournaments = entered.union(user.values("tournaments_organised"))
    return Q(club__in=user.values("memberships__club")), Q(tournament__in=tournaments)


def look_at(game_id: str, viewer: Viewer) -> tuple[Game, list[Seat], Access]:
    """Reads a game for a viewer. Raises NoSuchGame if they may not see it."""
    game, seats = game_and_seats(game_id)
    if not (access := access_of(game, seats, viewer)).may_see:
        raise NoSuchGame
    return game, seats, access


def visible_game(game_id: str, viewer: Viewer) -> Game:
    return look_at(game_id, viewer)[0]


def visible_game_and_seats(game_id: str, viewer: Viewer) -> tuple[Game, list[Seat]]:
    return look_at(game_id, viewer)[:2]


def access_to(game_id: str, viewer: Viewer) -> Access:
    return look_at(game_id, viewer)[2]


def game_for(game: Game, seats: Sequence[Seat], access: Access) -> shapes.Game:
    """The game as the API gives it to one viewer."""
    return access.completed(game_view(game, seats, access.user_id))
