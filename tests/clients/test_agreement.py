"""Both kits against the engine and the server, in seeded games under every option."""

import json
import subprocess
from itertools import product
from random import Random

import pytest

from games.engine.cards import DECK
from games.engine.deal import deal, shuffled_decks
from games.engine.errors import Refusal
from games.engine.judge import judge
from games.engine.moves import Move
from games.engine.rules import Rules
from games.engine.view import table_view
from ligretto_client import apply_event, legal_moves
from tests.support.server import ROOT

pytestmark = pytest.mark.slow

SWITCHES = ("row_building", "shuffle_on_pickup", "manual_reveal", "manual_turn_over", "auto_call")
LATER = {"type": "from_a_later_release", "at": "2030-01-01T00:00:00Z", "more": 1}


def taken_by_the_engine(rules, table):
    """In the kits' order. It tries every move that there is."""
    cards = table.seats[0]
    places = [cards.stack_top, *cards.row_tops, cards.discard_top]
    deck = sorted(DECK, key=lambda card: places.index(card) if card in places else 99)
    tried = [Move("turn_over"), Move("call"), Move("reveal"), *(Move("play", c) for c in deck)]
    tried += [Move("refill"), *(Move("build", c, slot=s) for c in deck for s in range(5))]
    for move in [*tried, Move("flip")]:
        try:
            judge(rules, table, 0, move)
        except Refusal:
            continue
        yield move


@pytest.fixture(scope="module")
def positions():
    chance, found = Random(1), []
    for step, *switches in product((1, 3), *[(False, True)] * len(SWITCHES)):
        rules = Rules(hand_step=step, **dict(zip(SWITCHES, switches, strict=True)))
        seed, row, sizes = chance.randbytes(32), chance.randint(3, 5), [chance.randint(3, 20), 10]
        table = deal(rules, row, seed, shuffled_decks(rules, row, seed, [0, 1], sizes), sizes)
        for _ in range(120 if rules.manual_turn_over and step == 1 else 30):
            if table.ending or not (moves := list(taken_by_the_engine(rules, table))):
                break
            game = {"status": "playing", "pause": None, "you": 0, "seats": [{"left": False}]}
            game |= {"rules": rules.as_json(), "round": table_view(table)}
            found.append((game, [move.as_json() for move in moves]))
            useful = [move for move in moves if move.type not in ("call", "flip")] or moves[-1:]
            table, _ = judge(rules, table, 0, chance.choice(useful))
    assert len({move["type"] for _, moves in found for move in moves}) == 7
    game = found[0][0]
    stopped = [{"pause": {}}, {"status": "scoring"}, {"you": None}, {"seats": [{"left": True}]}]
    stopped[0]["pause"]["seat"] = 0
    return [*found, *((game | each, []) for each in stopped)]


@pytest.fixture
def history(site, clock):
    """Every type of event that changes anything, and each moment as the third player saw it."""
    rules = {"goal": {"rounds": 2}, "countdown_seconds": 1, **dict.fromkeys(SWITCHES, True)}
    match = site.lobby(4)
    me, joined = match.players[2], match.read()["seq"]
    match.send(0, "POST", "/invitations", {"username": site.guest().name})
    match.send(0, "PATCH", "", {"name": "Ours", "preset": "online", "rules": rules, "pauses": 1})
    match.send(1, "POST", "/leave")
    match.send(0, "POST", "/bots", {"level": "hard"})
    match.send(0, "PATCH", "/seats/3", {"stack_size": 3})
    match.send(0, "POST", "/start")
    clock.advance(5)
    for who, method, suffix in [
        *((0, "POST", "/pause"), (2, "DELETE", "/pause"), (3, "POST", "/leave")),
        *((2, "POST", "/rounds/1/abort-vote"), (2, "DELETE", "/rounds/1/abort-vote")),
    ]:
        match.send(who, method, suffix).raise_for_status()
    clock.advance(200)
    match.send(0, "POST", "/rounds/1/confirm")
    clock.advance(400)
    match.send(0, "POST", "/rematch").raise_for_status()
    events = match.events(joined)
    games = [me.get(f"{match.path}?at={seq}") for seq in range(joined, joined + len(events) + 1)]
    # The present name shows at every moment, which no client can know before it is given.
    games = [game | {"name": "Ours"} for game in games]
    last = games[-1]["seq"] + 1
    return [*events, LATER | {"seq": last}], [*games, games[-1] | {"seq": last}]


def test_pythons_legal_moves_are_those_that_the_engine_takes(positions):
    for game, moves in positions:
        assert legal_moves(game) == moves


def test_pythons_game_is_the_servers_at_each_seq(history):
    events, games = history
    kept = json.dumps(games)
    for event, before, after in zip(events, games, games[1:], strict=False):
        assert apply_event(before, event) == after
    assert json.dumps(games) == kept


@pytest.mark.needs("node_modules")
def test_javascript_agrees_too(positions, history):
    sent = json.dumps({"positions": positions, "events": history[0], "games": history[1]})
    command = ["node", ROOT / "tests/clients/agreement.js"]
    done = subprocess.run(command, input=sent, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[-3000:]
