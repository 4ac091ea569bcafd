"""Stored things as the JSON that leaves the server. Nothing here makes a query."""

from collections.abc import Mapping, Sequence

from games.engine.cards import BACKS
from games.engine.shuffle import commitment
from games.engine.view import CardsView, PileView, result_view, table_view
from games.models import Event, Game, Round, Seat, Status
from ligretto_site.api.json import Json, timestamp

# Public names, by user id.
Names = Mapping[int, str]

MOVE_DETAILS = {
    "cards": tuple(CardsView.__annotations__),
    "pile": tuple(PileView.__annotations__),
    "clock": ("type", "ends_at"),
}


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
        }
        for seat in seats
    ]


def named_seats(stored: Sequence[Json], names: Names) -> list[Json]:
    return [
        {
            "seat": seat["seat"],
            # No person's name has a space in it.
            "username": names.get(seat["user"]) or f"{seat['bot']} bot {seat['seat']}",
            "back": BACKS[seat["seat"]],
            "bot": seat["bot"],
            "left": seat["left"],
            "total": seat["total"],
            "round_wins": seat["round_wins"],
        }
        for seat in stored
    ]


def seats_json(seats: Sequence[Seat]) -> list[Json]:
    names = {seat.user.pk: seat.user.public_name for seat in seats if seat.user}
    return named_seats(stored_seats(seats), names)


def seat_of(seats: Sequence[Seat], user_id: int | None) -> Seat | None:
    return next((seat for seat in seats if user_id and seat.user_id == user_id), None)


def summary_json(game: Game, seats: Sequence[Seat], viewer_id: int | None) -> Json:
    own_seat = seat_of(seats, viewer_id)
    return {
        "id": game.id,
        "name": game.name,
        "visibility": game.visibility,
        "set_deals": game.set_deals,
        "created_at": timestamp(game.created_at),
        "status": game.status,
        "host": game.host,
        "you": own_seat.number if own_seat else None,
        "rules": game.rules.as_json(),
        "seats": seats_json(seats),
        "winners": game.winners,
    }


def game_json(game: Game, seats: Sequence[Seat], viewer_id: int | None) -> Json:
    summary = summary_json(game, seats, viewer_id)
    return {
        **summary,
        "seq": game.seq,
        "invite": game.invite if game.is_private and summary["you"] is not None else None,
        "round": _latest_round_json(game) if game.round_number else None,
        "clock": clock_json(game),
        "rematch": game.rematch_id,
    }


def _latest_round_json(game: Game) -> Json:
    table = game.read_table()
    return {
        "number": game.round_number,
        "commitment": commitment(table.seed),
        **table_view(table),
        "abort_votes": game.abort_votes,
        "confirmed": game.confirmed,
        "result": result_view(table),
    }


def clock_json(game: Game) -> Json | None:
    if game.clock_ends_at is None:
        return None
    kind = "idle" if game.status == Status.PLAYING else "confirm"
    return {"type": kind, "ends_at": timestamp(game.clock_ends_at)}


def round_json(round: Round) -> Json:
    """A line of the score sheet. The seed and the decks stay hidden until the round ends."""
    result = {
        "reason": round.reason,
        "caller": round.caller,
        "seed": round.seed,
        "scores": round.scores,
    }
    return {
        "number": round.number,
        "commitment": round.commitment,
        "set_deal": round.set_deal,
        "started_seq": round.started_seq,
        "started_at": timestamp(round.started_at),
        "ended_seq": round.ended_seq,
        "ended_at": timestamp(round.ended_at) if round.ended_at else None,
        "result": result if round.ended_at else None,
        "decks": round.decks if round.ended_at else None,
    }


def event_json(event: Event, names: Names) -> Json:
    public: Json = {"seq": event.seq, "type": event.type, "at": timestamp(event.at)}
    if event.round is not None:
        public["round"] = event.round
    if event.seat is not None:
        public["seat"] = event.seat
    if event.move_type:
        public["move"] = event.move.as_json()
        # PostgreSQL reorders stored keys, and a repeated move should read exactly as it first did.
        for name, fields in MOVE_DETAILS.items():
            if name in event.details:
                stored = event.details[name]
                public[name] = stored and {each: stored[each] for each in fields if each in stored}
    public |= {name: value for name, value in event.details.items() if name not in public}
    if "seats" in public:
        public["seats"] = named_seats(public["seats"], names)
    if event.author_id:
        public["username"] = names[event.author_id]
    if public.get("hidden"):
        public["text"] = ""
    return public
