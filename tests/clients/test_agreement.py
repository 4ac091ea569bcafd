"""Both kits against the engine and the server, in seeded games under every option."""

import json
import subprocess

import pytest

from ligretto_client import apply_event, fitting_piles, legal_moves
from ligretto_client.view import with_moves
from tests.clients.cases import SWITCHES, recorded
from tests.support.server import ROOT

pytestmark = pytest.mark.slow

LATER = {"type": "from_a_later_release", "at": "2030-01-01T00:00:00Z", "more": 1}


@pytest.fixture(scope="module")
def cases():
    return json.loads(json.dumps(recorded()))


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


def test_pythons_views_and_legal_moves_are_the_engines(cases):
    kept = json.dumps(cases)
    for case in cases:
        view, (card, piles) = with_moves(case["game"], case["unanswered"]), case["fitting"]
        assert view["round"] == case["view"], case["unanswered"]
        assert (legal_moves(view), fitting_piles(view, card)) == (case["legal"], piles)
    assert json.dumps(cases) == kept


def test_pythons_game_is_the_servers_at_each_seq(history):
    events, games = history
    kept = json.dumps(games)
    for event, before, after in zip(events, games, games[1:], strict=False):
        assert apply_event(before, event) == after
    assert json.dumps(games) == kept


@pytest.mark.needs("node_modules")
def test_javascript_agrees_too(cases, history):
    sent = json.dumps({"cases": cases, "events": history[0], "games": history[1]})
    command = ["node", ROOT / "tests/clients/agreement.js"]
    done = subprocess.run(command, input=sent, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[-3000:]
