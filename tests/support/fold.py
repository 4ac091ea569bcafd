"""A game plus its events, written from docs/clients.md and apart from the server's own code."""

from copy import deepcopy


def fold(game, events):
    game = deepcopy(game)
    for event in deepcopy(events):
        assert event["seq"] == game["seq"] + 1
        game.update(
            {
                name: event[name]
                for name in ("seq", "seats", "host", "clock", "invited")
                if name in event
            }
        )
        table = game["round"]
        match event["type"]:
            case "round_starting":
                game["deal_at"] = event["deal_at"]
            case "countdown_stopped":
                game["deal_at"] = None
            case "round_started":
                game["status"], game["deal_at"] = "playing", None
                game["round"] = {
                    "number": event["round"],
                    "commitment": event["commitment"],
                    "cards": event["cards"],
                    "piles": [],
                    "abort_votes": [],
                    "confirmed": [],
                    "result": None,
                }
            case "move":
                table["cards"] = _with(table["cards"], event["cards"], "seat")
                if event["pile"]:
                    table["piles"] = _with(table["piles"], event["pile"], "pile")
            case "abort_voted":
                table["abort_votes"] = sorted([*table["abort_votes"], event["seat"]])
            case "abort_vote_withdrawn":
                table["abort_votes"].remove(event["seat"])
            case "score_confirmed":
                table["confirmed"] = sorted([*table["confirmed"], event["seat"]])
            case "round_ended":
                game["status"], table["result"] = "scoring", event["result"]
            case "game_ended":
                game["status"], game["winners"] = event["status"], event["winners"]
            case "game_renamed":
                game["name"] = event["name"]
            case "rematch_opened":
                game["rematch"] = event["game"]
    return game


def _with(entries, new, key):
    return sorted([new, *(old for old in entries if old[key] != new[key])], key=lambda e: e[key])
