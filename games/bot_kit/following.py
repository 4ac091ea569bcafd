"""A game plus an event is the next game, as docs/clients.md has it."""

from ligretto_site.core.json import Json

REPLACED = ("seq", "seats", "host", "clock", "invited")


def apply(game: Json, event: Json) -> None:
    for name in REPLACED:
        if name in event:
            game[name] = event[name]
    table = game["round"]
    match event["type"]:
        case "move":
            _replace(table["cards"], event["cards"], "seat")
            if event["pile"]:
                _replace(table["piles"], event["pile"], "pile")
        case "round_starting" | "countdown_stopped":
            game["deal_at"] = event.get("deal_at")
        case "round_started":
            dealt = {"number": event["round"], "commitment": event["commitment"], "piles": []}
            untouched: Json = {"abort_votes": [], "confirmed": [], "result": None}
            game["round"] = {**dealt, "cards": list(event["cards"]), **untouched}
            game.update(status="playing", deal_at=None)
        case "abort_voted":
            table["abort_votes"] = sorted([*table["abort_votes"], event["seat"]])
        case "abort_vote_withdrawn":
            table["abort_votes"].remove(event["seat"])
        case "pause_started":
            game["pause"] = {"seat": event["seat"], "until": event["until"]}
        case "pause_ending":
            game["pause"] = {**game["pause"], "until": event["until"]}
        case "pause_ended":
            game["pause"] = None
        case "score_confirmed":
            table["confirmed"] = sorted([*table["confirmed"], event["seat"]])
        case "round_ended":
            game["status"], table["result"] = "scoring", event["result"]
        case "game_ended":
            game.update(status=event["status"], winners=event["winners"])
        case "game_changed":
            game.update(preset=event["preset"], rules=event["rules"], pauses=event["pauses"])
        case "game_renamed":
            game["name"] = event["name"]
        case "rematch_opened":
            game["rematch"] = event["game"]


def _replace(entries: list[Json], new: Json, key: str) -> None:
    for index, old in enumerate(entries):
        if old[key] >= new[key]:
            entries[index : index + (old[key] == new[key])] = [new]
            return
    entries.append(new)
