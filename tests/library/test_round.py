"""`Round`, against the server and the kit."""

import json
import pickle
import subprocess
import sys
from itertools import product
from random import Random

import pytest

import ligretto
from ligretto import Refused, Round
from ligretto_client import legal_moves
from tests.clients.cases import SWITCHES
from tests.support.contract import check_shape
from tests.support.players import RIVALS, SPRINTER
from tests.support.server import ROOT

R1 = {"type": "play", "card": "R1"}


def rivals(**options):
    return Round.deal(2, rules={"row_size": 3}, decks=RIVALS, **options)


@pytest.mark.parametrize("step", [1, 3])
def test_its_legal_moves_are_the_kits_under_every_option(step):
    chance = Random(step)
    for switches in product((False, True), repeat=len(SWITCHES)):
        rules = {"hand_step": step, **dict(zip(SWITCHES, switches, strict=True))}
        round = Round.deal(3, rules=rules, seed=chance.random(), stack_sizes=[3, 10, 20])
        for seat in round.seats * 60:
            moves = round.legal_moves(seat)
            assert moves == legal_moves(round.game(seat))
            round = round.after(seat, chance.choice(moves[:2])) if moves else round


def test_it_is_the_servers_round_move_by_move(site):
    match = site.game(players=3, preset="online", rules={"goal": {"rounds": 1}})
    match.play_out()
    [played] = match.read("/record")["rounds"]
    round = Round.deal(3, "online", {"goal": {"rounds": 1}}, seed=played["result"]["seed"])
    for made in played["moves"][:20]:
        assert round.game(1)["round"] == match.read(f"?at={made['seq'] - 1}")["round"]
        round = round.after(made["seat"], made["move"])
    for made in played["moves"][20:]:
        round = round.after(made["seat"], made["move"])
    ours, servers = round.game(1), match.players[1].get(match.path)
    check_shape("Game", ours)
    assert round.result == played["result"] and round.legal_moves(0) == []
    for name in ("status", "winners", "seq", "round", "you", "rules"):
        assert ours[name] == servers[name]


def test_nothing_that_it_gives_out_changes_it():
    round = rivals(seed=1)
    before = json.dumps(round.game(0))
    round.legal_moves(0)[0].clear()
    round.game(0)["round"]["cards"][0]["row"].clear()
    round.after(0, R1)
    assert json.dumps(round.game(0)) == before and round.legal_moves(0)[0] == R1
    copy = pickle.loads(pickle.dumps(round))
    assert {copy, rivals(seed=1)} == {round} and copy.after(0, R1) == round.after(0, R1) != round
    assert type(round.legal_moves(0)[0]["card"]) is str
    assert Round.deal(2, seed=1) == Round.deal(2, seed=1) != Round.deal(2) != Round.deal(2)


@pytest.mark.parametrize(
    ("seat", "move", "code"),
    [
        (1, R1 | {"pile": 0}, "too_late"),
        (0, R1, "card_not_available"),
        (0, {"type": "call"}, "stack_not_empty"),
        (2, R1, "not_seated"),
        (0, "flip", "invalid"),
        (0, {"type": ["flip"]}, "invalid"),
        (0, {"type": "flip", "card": "R1"}, "invalid"),
    ],
)
def test_a_refusal_has_the_apis_code(seat, move, code):
    with pytest.raises(Refused) as refusal:
        rivals().after(0, R1).after(seat, move)
    assert refusal.value.code == code


@pytest.mark.parametrize(
    "wrong",
    [
        {"players": 1},
        {"players": 7, "preset": "online"},
        {"preset": "offline"},
        {"rules": {"row_bilding": True}},
        {"decks": [SPRINTER]},
        {"decks": [SPRINTER, SPRINTER[1:]]},
        {"stack_sizes": [10, 2]},
    ],
)
def test_a_deal_that_cannot_be_names_its_cause(wrong):
    with pytest.raises(ValueError, match=f"^{next(iter(wrong))}: "):
        Round.deal(**{"players": 2, **wrong})


@pytest.mark.parametrize(
    "file", sorted(ROOT.glob("tests/fixtures/format-*/record.json")), ids=lambda p: p.parent.name
)
def test_every_releases_record_replays(file):
    [record] = ligretto.read(file)
    steps = list(ligretto.replay(record))
    assert [move for *_, move in steps] == [
        made["move"] for round in record["rounds"] for made in round["moves"]
    ]
    check_shape("Game", steps[-1][0].game(0))


def test_a_replay_has_departures_and_the_totals_so_far(site, tmp_path):
    match = site.game([SPRINTER] * 3, rules={"goal": {"rounds": 2}})
    match.play(2, "play Y1")
    match.send(2, "POST", "/leave")
    match.sprint(0)
    match.confirm()
    match.play(1, "flip", round=2)
    match.abort()
    (file := tmp_path / "game.json").write_text(json.dumps(match.read("/record")), "utf-16")
    for round, seat, _ in ligretto.replay(*ligretto.read(file)):
        game = round.game(seat)
        then = match.read(f"?at={game['seq']}")
        assert (game["seats"], game["round"]) == (then["seats"], then["round"])
    file.write_text("{}")
    with pytest.raises(ValueError, match="not a Ligretto record"):
        list(ligretto.read(file))


def test_it_needs_neither_django_nor_numpy():
    code = "import ligretto, sys; ligretto.arena(['easy', 'hard'], 2); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True, cwd=ROOT).split()
    assert "ligretto.round" in loaded and not {"django", "numpy"} & set(loaded)
