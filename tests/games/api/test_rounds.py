import hashlib
import json
import re

from games.models import Game, Round
from tests.support.notation import deck
from tests.support.players import RIVALS, SPRINTER, problem


def test_a_called_round_is_scored_and_its_seed_matches_the_commitment(site):
    match = site.game([SPRINTER, SPRINTER])
    match.sprint(1)
    game = match.read()
    result = game["round"]["result"]
    assert (game["status"], result["reason"], result["caller"]) == ("scoring", "called", 1)
    assert [(seat["total"], seat["round_wins"]) for seat in game["seats"]] == [(-20, 0), (10, 1)]
    assert hashlib.sha256(bytes.fromhex(result["seed"])).hexdigest() == game["round"]["commitment"]


def test_a_real_server_gives_each_deal_a_new_seed(live):
    assert len({live.game().read()["round"]["commitment"] for _ in range(3)}) == 3


def test_a_blocked_set_deal_ends_at_once_and_later_rounds_are_shuffled(site):
    stuck = deck("R9 G9 B9  R8 R1 G1 B1 Y1")
    match = site.game([stuck, stuck])
    assert match.read()["round"]["result"]["reason"] == "blocked"
    match.confirm()
    assert (match.read()["status"], match.read()["set_deals"]) == ("playing", True)
    assert [round.set_deal for round in Round.objects.order_by("number")] == [True, False]


def test_a_round_is_aborted_when_every_vote_stands(site):
    match, vote = site.game(), "/rounds/1/abort-vote"
    match.act(0, "POST", vote)
    assert match.act(0, "POST", vote).json()["round"]["abort_votes"] == [0]
    match.act(0, "DELETE", vote)
    assert match.act(1, "POST", vote).json()["status"] == "playing"
    assert match.act(0, "POST", vote).json()["round"]["result"]["reason"] == "aborted"
    assert problem(match.act(0, "DELETE", vote)) == (409, "round_over")


def test_the_next_round_is_dealt_once_all_confirm_and_nothing_carries_over(site):
    match, confirm = site.game(RIVALS), "/rounds/1/confirm"
    match.play(0, "play R1")
    assert problem(match.act(0, "POST", confirm)) == (409, "round_not_over")
    match.abort()
    match.act(1, "POST", confirm)
    assert match.act(1, "POST", confirm).json()["round"]["confirmed"] == [1]
    dealt = match.act(0, "POST", confirm).json()
    assert dealt["round"]["number"] == 2
    assert dealt["round"]["piles"] == dealt["round"]["confirmed"] == []
    assert dealt["round"]["abort_votes"] == []
    assert match.act(0, "POST", confirm).json() == dealt
    assert problem(match.act(0, "POST", "/rounds/3/confirm")) == (404, "not_found")


def test_a_met_goal_ends_the_game(site):
    match = site.game([SPRINTER, SPRINTER], rules={"goal": {"points": 10}})
    match.sprint()
    assert (match.read()["status"], match.read()["winners"]) == ("finished", [0])
    assert [event["type"] for event in match.events()[-3:]] == ["move", "round_ended", "game_ended"]
    assert problem(match.act(0, "POST", "/rounds/1/confirm")) == (409, "game_over")


def test_a_tie_shares_the_win(site):
    match = site.game(rules={"goal": {"round_wins": 1}})
    match.abort()
    assert match.read()["winners"] == [0, 1]


def test_no_answer_holds_a_hidden_card_or_the_live_seed(site):
    match = site.game([deck("R1 R2 R3 R4"), deck("R1 R2 R3 R4")])
    answers = [match.read(), match.events(), match.players[0].get("/games")]
    answers += [match.move(0, move).json() for move in ("play G7", "call", "play R1")]
    text = json.dumps(answers)
    assert set(re.findall(r'"([RGBY]\d+)"', text)) == {"R1", "R2", "R3", "R4"}
    assert Game.objects.get().read_table().seed.hex() not in text
