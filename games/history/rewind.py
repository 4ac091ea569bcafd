"""A game as it stood after any event, from a few of its events however many there are."""

from collections.abc import Sequence
from typing import Any, cast

from django.db.models import BooleanField, ExpressionWrapper, Max, OuterRef, Q, Subquery

from games import queries
from games.models import FLIPS, Event, Game, Seat
from games.queries import public
from games.shapes import games as shapes
from games.shapes.games import Status
from ligretto_site.core.json import Json, timestamp

REPLACED = ("seats", "host", "clock", "invited")


def game_at(game: Game, seats: Sequence[Seat], viewer_id: int | None, seq: int) -> shapes.Game:
    then: Json = dict(public.game_json(game, seats, viewer_id, []))
    then.update(status=Status.LOBBY, round=None, clock=None, winners=[], rematch=None)
    then.update(deal_at=None, pause=None, ended_at=None, seq=seq)
    for event in _still_telling(game, seq):
        _apply(then, event)
    if then["round"] is None:
        then.update(_terms_before_the_next_change(game, seq))

    own_seat = public.seat_of(seats, viewer_id)
    own_ids = {viewer_id, own_seat and own_seat.former_user} - {None}
    own = (seat["seat"] for seat in then["seats"] if seat["user"] in own_ids)
    then["you"] = next(own, None)
    names = queries.names_of(game.id, [*then["invited"], *(seat["user"] for seat in then["seats"])])
    then["invited"] = [names[user_id].name for user_id in then["invited"]]
    then["seats"] = public.named_seats(then["seats"], names)
    return cast(shapes.Game, then)


def _still_telling(game: Game, seq: int) -> list[public.StoredEvent]:
    """Returns the events that set the game's state at `seq`: only the last of each kind matters."""
    # Start at the latest deal, whose event holds all that is needed of earlier ones.
    deals = game.rounds.filter(started_seq__lte=seq).order_by("-number")
    since = deals.values_list("started_seq", flat=True).first() or 1
    events = Event.objects.filter(game=game, seq__range=(since, seq))

    # The cards bound how many other moves a round can have. Flips have an index of their own.
    sets_clock = ExpressionWrapper(
        Q(details__has_key="clock") | Q(clock_ends_at__isnull=False), BooleanField()
    )
    kinds = events.exclude(FLIPS).values("type", "seat", "pile", sets_clock=sets_clock)
    last = [kind["last"] for kind in kinds.annotate(last=Max("seq"))]
    flips = events.filter(FLIPS, seat=OuterRef("number")).order_by("-seq").values("seq")[:1]
    last += filter(None, game.seats.values_list(Subquery(flips), flat=True))
    return queries.stored_events(Event.objects.filter(game=game, seq__in=last).order_by("seq"))


def _terms_before_the_next_change(game: Game, seq: int) -> Json:
    dealt = game.rounds.filter(number=1).values_list("started_seq", flat=True).first()
    later = game.events.exclude(FLIPS).filter(seq__range=(seq + 1, dealt or game.seq))
    changes = later.filter(type="game_changed").order_by("seq").values_list("details", flat=True)
    return next((details["before"] for details in changes[:1]), {})


def _apply(game: Json, event: public.StoredEvent) -> None:
    details, table = event.details, game["round"]
    game.update({name: details[name] for name in REPLACED if name in details})
    match event.type:
        case "round_starting" | "countdown_stopped":
            game["deal_at"] = details.get("deal_at")
        case "round_started":
            game["status"] = Status.PLAYING
            game["round"] = {
                "number": event.round,
                "commitment": details["commitment"],
                "piles": [],
                "cards": details["cards"],
                "abort_votes": [],
                "confirmed": [],
                "result": None,
            }
        case "move":
            made = public.move_json(event)
            game["clock"] = made.get("clock", game["clock"])
            table["cards"] = _replacing(table["cards"], made["cards"], "seat")
            if made["pile"]:
                table["piles"] = _replacing(table["piles"], made["pile"], "pile")
        case "abort_voted":
            table["abort_votes"] = sorted({*table["abort_votes"], event.seat})
        case "abort_vote_withdrawn":
            table["abort_votes"] = [seat for seat in table["abort_votes"] if seat != event.seat]
        case "pause_started":
            game["pause"] = {"seat": event.seat, "until": details["until"]}
        case "pause_ending" if game["pause"]:
            game["pause"]["until"] = details["until"]
        case "pause_ended":
            game["pause"] = None
        case "score_confirmed":
            table["confirmed"] = sorted([*table["confirmed"], event.seat])
        case "round_ended":
            game["status"], table["result"] = Status.SCORING, details["result"]
        case "game_ended":
            game["status"], game["winners"] = details["status"], details["winners"]
            game["ended_at"] = timestamp(event.at)
        case "rematch_opened":
            game["rematch"] = details["game"]


def _replacing(entries: list[Json], new: Any, key: str) -> list[Json]:
    by_key = {entry[key]: entry for entry in (*entries, new)}
    return [by_key[number] for number in sorted(by_key)]
