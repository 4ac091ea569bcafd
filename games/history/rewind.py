"""A game as it stood after any event, rebuilt from at most one round of them."""

from collections.abc import Sequence

from games import public, queries
from games.models import Event, Game, Seat, Status
from ligretto_site.api.json import Json


def game_at(game: Game, seats: Sequence[Seat], viewer_id: int | None, seq: int) -> Json:
    # A deal says all that is needed of what came before it.
    deals = game.rounds.filter(started_seq__lte=seq).order_by("-number")
    since = deals.values_list("started_seq", flat=True).first() or 1
    rows = Event.objects.filter(game=game, seq__range=(since, seq)).order_by("seq")

    then = public.game_json(game, seats, viewer_id)
    then.update(status=Status.LOBBY.value, round=None, clock=None, winners=[], rematch=None)
    for event in rows.iterator():
        _apply(then, event)

    own = (seat["seat"] for seat in then["seats"] if viewer_id and seat["user"] == viewer_id)
    then["you"] = next(own, None)
    names = queries.names_of(seat["user"] for seat in then["seats"])
    then["seats"] = public.named_seats(then["seats"], names)
    return then


def _apply(game: Json, event: Event) -> None:
    details, table = event.details, game["round"]
    game["seq"] = event.seq
    game.update({name: details[name] for name in ("seats", "host", "clock") if name in details})
    match event.type:
        case "round_started":
            game["status"] = Status.PLAYING.value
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
            table["cards"] = _replacing(table["cards"], details["cards"], "seat")
            if details["pile"]:
                table["piles"] = _replacing(table["piles"], details["pile"], "pile")
        case "abort_voted":
            table["abort_votes"] = sorted([*table["abort_votes"], event.seat])
        case "abort_vote_withdrawn":
            table["abort_votes"].remove(event.seat)
        case "score_confirmed":
            table["confirmed"] = sorted([*table["confirmed"], event.seat])
        case "round_ended":
            game["status"], table["result"] = Status.SCORING.value, details["result"]
        case "game_ended":
            game["status"], game["winners"] = details["status"], details["winners"]
        case "rematch_opened":
            game["rematch"] = details["game"]


def _replacing(entries: list[Json], new: Json, key: str) -> list[Json]:
    by_key = {entry[key]: entry for entry in (*entries, new)}
    return [by_key[number] for number in sorted(by_key)]
