"""A game, plus an event, is the next game."""

from typing import Any, cast

from ligretto_client.types import Event, Game

REPLACED = ("seq", "seats", "host", "clock", "invited")


def apply_event(game: Game, event: Event) -> Game:
    """Nothing is changed in place. An event of an unknown type moves `seq` on."""
    was, it = cast(Any, game), cast(Any, event)
    replaced = {name: it[name] for name in REPLACED if name in it}
    now = {**was, **replaced, **_changes_to_the_game(was, it)}
    if changes := _changes_to_the_round(was["round"], it):
        now["round"] = {**(was["round"] or {}), **changes}
    return cast(Game, now)


def _changes_to_the_game(game: Any, event: Any) -> dict[str, Any]:
    match event["type"]:
        case "player_left" if game["round"] is None and game["you"] is not None:
            # In the lobby, later seats move down.
            you, gone = game["you"], event["seat"]
            return {"you": None if you == gone else you - (gone < you)}
        case "round_starting" | "countdown_stopped":
            return {"deal_at": event.get("deal_at")}
        case "round_started":
            return {"status": "playing", "deal_at": None}
        case "pause_started":
            return {"pause": {"seat": event["seat"], "until": event["until"]}}
        case "pause_ending":
            return {"pause": {**game["pause"], "until": event["until"]}}
        case "pause_ended":
            return {"pause": None}
        case "round_ended":
            return {"status": "scoring"}
        case "game_ended":
            return {"status": event["status"], "winners": event["winners"], "ended_at": event["at"]}
        case "game_changed":
            return {name: event[name] for name in ("preset", "rules", "pauses")}
        case "game_renamed":
            return {"name": event["name"]}
        case "rematch_opened":
            return {"rematch": event["game"]}
    return {}


def _changes_to_the_round(table: Any, event: Any) -> dict[str, Any]:
    match event["type"]:
        case "move":
            return changes_of_a_move(table, event["cards"], event["pile"])
        case "round_started":
            dealt = {"number": event["round"], "commitment": event["commitment"]}
            fresh: Any = {"piles": [], "abort_votes": [], "confirmed": [], "result": None}
            return {**dealt, "cards": event["cards"], **fresh}
        case "abort_voted":
            return {"abort_votes": sorted([*table["abort_votes"], event["seat"]])}
        case "abort_vote_withdrawn":
            return {"abort_votes": [seat for seat in table["abort_votes"] if seat != event["seat"]]}
        case "score_confirmed":
            return {"confirmed": sorted([*table["confirmed"], event["seat"]])}
        case "round_ended":
            return {"result": event["result"]}
    return {}


def changes_of_a_move(table: Any, cards: Any, pile: Any) -> dict[str, Any]:
    """The table's cards with one seat's replaced, and its piles with perhaps one replaced."""
    return {
        "cards": _replacing(table["cards"], cards, "seat"),
        "piles": _replacing(table["piles"], pile, "pile"),
    }


def _replacing(entries: list[Any], new: Any, key: str) -> list[Any]:
    if new is None:
        return entries
    by_key = {entry[key]: entry for entry in (*entries, new)}
    return [by_key[number] for number in sorted(by_key)]
