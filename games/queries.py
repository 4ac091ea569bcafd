"""Reads, and who may see what."""

from collections.abc import Collection, Iterable, Sequence
from datetime import datetime
from functools import lru_cache
from hmac import compare_digest
from typing import NamedTuple

from django.db.models import Exists, OuterRef, Prefetch, Q, QuerySet

from accounts.models import User
from accounts.usernames import ANONYMOUS
from games import public
from games.models import OVER, Event, Game, Round, Seat, Visibility
from ligretto_site.api.json import Json
from ligretto_site.problems import Problem


class Viewer(NamedTuple):
    user_id: int | None = None
    invite: str = ""


def no_such_game() -> Problem:
    """The one answer both for a game that doesn't exist and for a private one."""
    return Problem("not_found", "There is no such game. Check its id, and its invite if private.")


def no_such_round() -> Problem:
    return Problem("not_found", "That round has not been dealt. Use the game's `round.number`.")


def not_seated() -> Problem:
    return Problem(
        "not_seated", "You have no seat here, or have left it. Join a game in its lobby."
    )


def is_open_to(game: Game, invite: str) -> bool:
    """Whether someone with no seat may see the game."""
    return not game.is_private or compare_digest(invite.encode(), game.invite.encode())


def visible_game(game_id: str, viewer: Viewer) -> Game:
    game = Game.objects.defer("saved_table").filter(pk=game_id).first()
    if game is None or not (is_open_to(game, viewer.invite) or _has_seat(game, viewer.user_id)):
        raise no_such_game()
    return game


def _has_seat(game: Game, user_id: int | None) -> bool:
    return user_id is not None and game.seats.filter(user=user_id).exists()


def game_and_seats(game_id: str) -> tuple[Game, list[Seat]]:
    """In one statement, so that both are as of the same event."""
    seats = list(Seat.objects.filter(game=game_id).select_related("game", "user"))
    # A lobby that everyone left has no seats, and never changes again.
    game = seats[0].game if seats else Game.objects.filter(pk=game_id).first()
    if game is None:
        raise no_such_game()
    return game, seats


def visible_game_and_seats(game_id: str, viewer: Viewer) -> tuple[Game, list[Seat]]:
    game, seats = game_and_seats(game_id)
    if not is_open_to(game, viewer.invite) and not public.seat_of(seats, viewer.user_id):
        raise no_such_game()
    return game, seats


def visible_games(viewer_id: int | None) -> QuerySet[Game]:
    may_see = Q(visibility=Visibility.PUBLIC)
    if viewer_id is not None:
        may_see |= Q(Exists(Seat.objects.filter(game=OuterRef("pk"), user=viewer_id)))
    seats = Prefetch("seats", Seat.objects.select_related("user"))
    return Game.objects.filter(may_see).defer("saved_table").prefetch_related(seats)


def unfinished_seats(user_id: int) -> QuerySet[Seat]:
    return Seat.objects.filter(user=user_id).exclude(game__status__in=OVER)


@lru_cache(maxsize=10_000)
def seat_for_moves(game_id: str, user_id: int) -> int:
    """Needs no lock, and is remembered: seat numbers are fixed from the first deal on."""
    seats = Seat.objects.filter(game=game_id, user=user_id)
    for number, rounds_dealt in seats.values_list("number", "game__round_number"):
        if not rounds_dealt:
            raise no_such_round()
        return number
    visible_game(game_id, Viewer(user_id))
    raise not_seated()


def check_dealt(game: Game, round_number: int) -> None:
    if not 1 <= round_number <= game.round_number:
        raise no_such_round()


def round_of(game: Game, number: int) -> Round:
    check_dealt(game, number)
    return game.rounds.get(number=number)


def moves_of(round: Round) -> QuerySet[Event]:
    # By seq, which is indexed, so that the cost is that of one round.
    moves = Event.objects.filter(game=round.game_id, seq__gt=round.started_seq, type="move")
    if round.ended_seq:
        moves = moves.filter(seq__lt=round.ended_seq)
    return moves.filter(round=round.number).order_by("seq")


def events_page(game_id: str, viewer: Viewer, after: int, limit: int) -> Json:
    latest = visible_game(game_id, viewer).seq
    return {"events": events_between(game_id, after, min(latest, after + limit)), "seq": latest}


def events_between(game_id: str, after: int, through: int) -> list[Json]:
    if through <= after:
        return []
    rows = Event.objects.filter(game=game_id, seq__gt=after, seq__lte=through)
    return events_json(list(rows.order_by("seq")))


def events_json(events: Sequence[Event]) -> list[Json]:
    seated = [seat["user"] for event in events for seat in event.details.get("seats", ())]
    names = names_of([*seated, *(event.author_id for event in events)])
    return [public.event_json(event, names) for event in events]


def names_of(users: Iterable[int | None]) -> public.Names:
    user_ids = set(filter(None, users))
    if not user_ids:
        return {}
    # A guest who only passed through a lobby may have been tidied away since.
    known = {user.pk: user.public_name for user in User.objects.filter(pk__in=user_ids)}
    return dict.fromkeys(user_ids, ANONYMOUS) | known


def latest_seqs(game_ids: Collection[str]) -> dict[str, int]:
    return dict(Game.objects.filter(pk__in=game_ids).values_list("pk", "seq"))


def due_by(moment: datetime) -> list[tuple[str, datetime]]:
    """The games whose bots or clocks need attention by then, the most urgent first."""
    games = Game.objects.filter(due_at__lte=moment).order_by("due_at")[:200]
    return [(game_id, due_at) for game_id, due_at in games.values_list("pk", "due_at") if due_at]
