"""The smallest valid record, as the example on the API's docs page."""

from games.engine import RULES_VERSION
from games.engine.deal import deal, shuffled_decks
from games.engine.rules import parse_rules
from games.engine.shuffle import commitment
from games.engine.view import result_view
from games.history.replay import checksum
from games.queries.public import Player, named_seats
from games.shapes.record import FORMAT, PLAIN_VERSION, PlayedRound
from ligretto_site.core.json import Json


def sample_record() -> Json:
    rules, seed, at = parse_rules({"goal": {"rounds": 1}}), bytes(32), "2026-01-31T18:04:00Z"
    decks = shuffled_decks(rules, 5, seed, [0, 1])
    played: PlayedRound = {
        "number": 1,
        "commitment": commitment(seed),
        "set_deal": False,
        "started_seq": 3,
        "started_at": at,
        "decks": [{"seat": seat, "cards": list(deck)} for seat, deck in decks.items()],
        "moves": [],
    }
    result = result_view(deal(rules, 5, seed, decks).ended("aborted"))
    ended = {"ended_seq": 6, "ended_at": at, "result": result, "checksum": checksum(played)}
    standing = {"bot": None, "left": False, "total": -20, "round_wins": 1}
    seats = named_seats(
        [{"seat": n, "user": n, **standing} for n in decks], {0: Player("ana"), 1: Player("bo")}
    )
    game = {"id": "sample", "name": "", "created_at": at, "status": "finished", "set_deals": False}
    return {
        "format": FORMAT,
        "version": PLAIN_VERSION,
        "rules_version": RULES_VERSION,
        "game": {**game, "rules": rules.as_json(), "seats": seats, "winners": [0, 1]},
        "departures": [],
        "rounds": [{**played, **ended}],
    }
