"""Turning stored rows into the JSON that leaves the server. Nothing here makes a query."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any, Literal, NamedTuple, cast

from accounts.models import User
from games.engine.cards import BACKS, CARDS
from games.engine.moves import Move
from games.engine.shuffle import commitment
from games.engine.table import STACK_SIZE, Reason
from games.engine.view import ResultView, result_view, table_view
from games.models import Event, Game, Round, Seat
from games.shapes import games as shapes
from games.shapes.events import EventBase, MoveEvent
from games.shapes.games import Status, Visibility
from ligretto_site.core.json import Json, timestamp


class Player(NamedTuple):
    """What is shown of a user. It is looked up at each reading, since it can change."""

    name: str
    automated: bool = False


# Players by user id.
Names = Mapping[int, Player]


class StoredEvent(NamedTuple):
    """An Event's row as a tuple, which costs a third as much to build as a model does."""

    seq: int
    type: str
    at: datetime
    round: int | None
    seat: int | None
    author_id: int | None
    move_type: str
    card: str
    pile: int | None
    slot: int | None
    clock_ends_at: datetime | None
    row_cards: str | None
    stack_top: str | None
    stack_count: int | None
    discard_top: str | None
    discard_count: int | None
    hand_count: int | None
    played: int | None
    owes_turn_over: int | None
    pile_top: str | None
    pile_turned: bool | None
    details: Json


def stored_seats(seats: Sequence[Seat]) -> list[Json]:
    """Seats as an event keeps them: with users' ids, because names change and can be erased."""
    return [
        {
            "seat": seat.number,
            "user": seat.user_id,
            "bot": seat.bot or None,
            "left": seat.left,
            "total": seat.total,
            "round_wins": seat.round_wins,
            **({} if seat.stack_size == STACK_SIZE else {"stack_size": seat.stack_size}),
            **(
                {"claimed": [seat.claimed_name, seat.claimed_automated]}
                if seat.claimed_name
                else {}
            ),
        }
        for seat in seats
    ]


def named_seats(stored: Sequence[Json], names: Names) -> list[shapes.Seat]:
    return [
        {
            "seat": seat["seat"],
            "username": (player := _player_in(seat, names)).name,
            "back": BACKS[seat["seat"]],
            "bot": seat["bot"],
            "automated": player.automated,
            "left": seat["left"],
            "total": seat["total"],
            "round_wins": seat["round_wins"],
            "stack_size": seat.get("stack_size", STACK_SIZE),
        }
        for seat in stored
    ]


def _player_in(seat: Json, names: Names) -> Player:
    if seat["user"] is not None:
        return names[seat["user"]]
    # A bot's name cannot clash with a person's, which never has a space in it.
    return Player(*seat.get("claimed", [f"{seat['bot']} bot {seat['seat']}"]))


def player_of(user: User) -> Player:
    return Player(user.public_name, user.automated)


def seats_json(seats: Sequence[Seat]) -> list[shapes.Seat]:
    names = {seat.user.pk: player_of(seat.user) for seat in seats if seat.user}
    return named_seats(stored_seats(seats), names)


def seat_of(seats: Sequence[Seat], user_id: int | None) -> Seat | None:
    return next((seat for seat in seats if user_id and seat.user_id == user_id), None)


def summary_json(game: Game, seats: Sequence[Seat], viewer_id: int | None) -> shapes.GameSummary:
    own_seat = seat_of(seats, viewer_id)
    return {
        "id": game.id,
        "name": game.name,
        "visibility": Visibility(game.visibility),
        "set_deals": game.set_deals,
        "imported": game.imported_at is not None,
        "part_of": game.tournament_id and f"/tournaments/{game.tournament_id}",
        "club": game.club_id,
        "created_at": timestamp(game.created_at),
        "ended_at": timestamp(game.ended_at) if game.ended_at else None,
        "status": Status(game.status),
        "host": game.host,
        "you": own_seat.number if own_seat else None,
        "preset": game.preset,
        "rules": game.rules.as_json(),
        "seats": seats_json(seats),
        "pauses": game.pauses,
        "winners": game.winners,
    }


def game_json(
    game: Game, seats: Sequence[Seat], viewer_id: int | None, invited: Sequence[str]
) -> shapes.Game:
    """The game without its codes, which `Access.completed` adds for those who may have them."""
    return {
        **summary_json(game, seats, viewer_id),
        "seq": game.seq,
        "invite": None,
        "watch": None,
        "invited": list(invited),
        "round": _latest_round_json(game) if game.round_number else None,
        "clock": clock_json(game),
        "pause": _pause_json(game),
        "deal_at": timestamp(game.deal_at) if game.deal_at else None,
        "signed_here": game.signed_here,
        "imported_by_you": False,
        "rematch": game.rematch_id,
    }


def _latest_round_json(game: Game) -> shapes.TableView:
    table = game.read_table()
    return {
        "number": game.round_number,
        "commitment": commitment(table.seed),
        **table_view(table),
        "abort_votes": game.abort_votes,
        "confirmed": game.confirmed,
        "result": result_view(table),
    }


def clock_json(game: Game) -> shapes.Clock | None:
    if game.clock_ends_at is None:
        return None
    kind: Literal["idle", "confirm"] = "idle" if game.status == Status.PLAYING else "confirm"
    return {"type": kind, "ends_at": timestamp(game.clock_ends_at)}


def _pause_json(game: Game) -> shapes.Pause | None:
    if game.paused_until is None:
        return None
    return {"seat": game.paused_by or 0, "until": timestamp(game.paused_until)}


def round_start(round: Round) -> shapes.RoundStart:
    start: shapes.RoundStart = {
        "number": round.number,
        "commitment": round.commitment,
        "set_deal": round.set_deal,
        "started_seq": round.started_seq,
        "started_at": timestamp(round.started_at),
    }
    if round.stack_sizes:
        start["stack_sizes"] = round.stack_sizes
    return start


def round_json(round: Round) -> shapes.Round:
    """A line of the score sheet. The seed and the decks stay hidden until the round ends."""
    result: ResultView = {
        "reason": cast(Reason, round.reason),
        "caller": round.caller,
        "seed": round.seed,
        "scores": round.scores or [],
    }
    return {
        **round_start(round),
        "ended_seq": round.ended_seq,
        "ended_at": timestamp(round.ended_at) if round.ended_at else None,
        "result": result if round.ended_at else None,
        "decks": round.decks if round.ended_at else None,
    }


def event_json(event: StoredEvent, names: Names) -> EventBase:
    """Turns a stored event back into its public JSON: the inverse of `storing.event_row`."""
    if event.move_type:
        return move_json(event)
    public: Json = {"seq": event.seq, "at": timestamp(event.at), "type": event.type}
    if event.round is not None:
        public["round"] = event.round
    if event.seat is not None:
        public["seat"] = event.seat
    public |= event.details
    public.pop("before", None)
    if "seats" in public:
        public["seats"] = named_seats(public["seats"], names)
    if "invited" in public:
        public["invited"] = [names[user_id].name for user_id in public["invited"]]
    if event.author_id:
        public["username"] = names[event.author_id].name
    if public.get("hidden"):
        public["text"] = ""
    return cast(EventBase, public)


def hidden(message: Json) -> Json:
    """A message as it is shown to someone who may not read it."""
    return {**message, "text": "", "hidden": True}


def move_json(event: StoredEvent | Event) -> MoveEvent:
    """Turns a stored move into its event. Field order is kept, so a retry gets the same answer."""
    move = Move(event.move_type, CARDS.get(event.card), event.pile, event.slot)
    pile = {"pile": event.pile, "top": event.pile_top, "turned": event.pile_turned}
    public: Any = {
        "seq": event.seq,
        "at": timestamp(event.at),
        "type": "move",
        "round": event.round,
        "seat": event.seat,
        "move": move.as_json(),
        "cards": {
            "seat": event.seat,
            "row": row_of(event.row_cards or ""),
            "stack_top": event.stack_top,
            "stack_count": event.stack_count,
            "discard_top": event.discard_top,
            "discard_count": event.discard_count,
            "hand_count": event.hand_count,
            "played": event.played,
            "owes_turn_over": event.owes_turn_over,
        },
        "pile": pile if event.pile_top else None,
    }
    if event.clock_ends_at:
        public["clock"] = {"type": "idle", "ends_at": timestamp(event.clock_ends_at)}
    return cast(MoveEvent, public)


def row_of(row_cards: str) -> list[list[str]]:
    return [slot.split() for slot in row_cards.split(",")]
