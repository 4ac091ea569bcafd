import json
import os
import subprocess
from unittest import mock

import pytest

from ligretto_site.core.problems import Problem
from tests.support.notation import deck
from tests.support.players import SPRINTER
from tests.support.server import ROOT


def history(match):
    events = match.events()
    return {"events": events, "after": [match.read(f"?at={event['seq']}") for event in events]}


def every_kind(problem):
    return [problem, *(kind for each in problem.__subclasses__() for kind in every_kind(each))]


@pytest.mark.needs("node_modules")
def test_the_clients_predictions_agree_with_the_engine(site, clock, tmp_path):
    rules = {
        "row_building": True,
        "goal": {"rounds": 1},
        "countdown_seconds": 1,
        "shuffle_on_pickup": True,
    }
    with mock.patch("games.actions.rounds.new_seed", return_value=bytes(32)):
        by_bots = site.lobby(1, rules=rules, bots=["hard"] * 2)
        by_bots.send(0, "POST", "/invitations", {"username": site.guest().name})
        by_bots.send(0, "POST", "/start")
        clock.advance(40)

    rules = {"manual_reveal": True, "manual_turn_over": True, "goal": {"rounds": 2}}
    by_hand = site.game([SPRINTER, deck("R1 R2 B1"), SPRINTER], rules=rules)
    by_hand.play(0, *(move for n in range(1, 10) for move in (f"play R{n}", "reveal")))
    by_hand.play(1, *["flip"] * 11)
    by_hand.act(2, "POST", "/leave")
    for method in ("POST", "DELETE"):
        by_hand.act(1, method, "/rounds/1/abort-vote")
    by_hand.play(0, "play R10", "turn_over", "call")
    by_hand.confirm()
    by_hand.abort()
    by_hand.act(0, "POST", "/rematch")

    problems = [
        {"code": kind.code, "detail": kind.detail}
        for kind in every_kind(Problem)
        if hasattr(kind, "code") and not kind.__module__.startswith("tests")
    ]
    played = {"games": [history(by_bots), history(by_hand)], "problems": problems}
    (tmp_path / "games.json").write_text(json.dumps(played))
    done = subprocess.run(
        ["node", "--test", ROOT / "tests/browser/client.test.js"],
        env={**os.environ, "GAMES": str(tmp_path / "games.json")},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr
