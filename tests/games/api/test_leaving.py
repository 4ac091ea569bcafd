import pytest

from games.history.audit import audit
from tests.support.notation import deck
from tests.support.players import SPRINTER, problem

STUCK = deck("R9 G9 B9  R8 R1 G1 B1 Y1")


def leave(match, seat):
    game = match.act(seat, "POST", "/leave").raise_for_status().json()
    audit(match.id)
    return game


def test_in_the_lobby_later_seats_move_down_and_the_lowest_human_is_host(site):
    match = site.lobby(1)
    match.act(0, "POST", "/bots")
    match.act(site.guest("bo"), "POST", "/join")
    game = leave(match, 0)
    assert [(s["seat"], s["bot"]) for s in game["seats"]] == [(0, "medium"), (1, None)]
    assert (game["host"], game["you"], game["seats"][1]["username"]) == (1, None, "bo")


def test_a_lobby_with_no_human_is_cancelled(site):
    match = site.lobby(1)
    assert (leave(match, 0)["status"], match.read()["seats"]) == ("cancelled", [])
    assert problem(match.act(0, "POST", "/join")) == (409, "game_over")


def test_the_host_removes_a_seat_in_the_lobby_only(site):
    match = site.lobby(3)
    assert problem(match.act(1, "DELETE", "/seats/2")) == (403, "not_host")
    assert problem(match.act(0, "DELETE", "/seats/3")) == (404, "not_found")
    match.act(0, "DELETE", "/seats/1")
    assert match.players[2].get(match.path)["you"] == 1
    match.act(0, "POST", "/start")
    assert problem(match.act(0, "DELETE", "/seats/1")) == (409, "already_started")


def test_one_who_leaves_is_scored_for_that_round_dealt_no_more_and_cannot_win(site):
    match = site.game([SPRINTER] * 3, rules={"goal": {"rounds": 2}})
    match.play(0, "play R1", "play R2")
    assert leave(match, 0)["host"] == 1
    for refused in (match.move(0, "flip"), match.act(0, "POST", "/leave")):
        assert problem(refused) == (403, "not_seated")
    match.abort()
    match.confirm()
    assert [cards["seat"] for cards in match.read()["round"]["cards"]] == [1, 2]
    assert problem(match.move(0, "flip", round=2)) == (403, "not_seated")
    match.abort()
    assert (match.read()["seats"][0]["total"], match.read()["winners"]) == (-14, [1, 2])
    audit(match.id)


def test_the_row_keeps_the_size_it_had_at_the_start(site):
    match = site.game(players=3)
    leave(match, 2)
    match.abort()
    match.confirm()
    assert len(match.read()["round"]["cards"][0]["row"]) == 4


@pytest.mark.parametrize("reason", ["stopped", "aborted"])
def test_the_last_seat_wins(site, reason):
    match = site.game()
    if reason == "aborted":
        match.abort()
    game = leave(match, 0)
    assert (game["status"], game["winners"]) == ("finished", [1])
    assert game["round"]["result"]["reason"] == reason
    assert problem(match.act(1, "POST", "/leave")) == (409, "game_over")


@pytest.mark.parametrize("bots", [1, 2])
def test_bots_do_not_play_on_alone(site, bots):
    match = site.lobby(1)
    for _ in range(bots):
        match.act(0, "POST", "/bots")
    match.act(0, "POST", "/start")
    game = leave(match, 0)
    assert (game["status"], game["winners"], game["host"]) == ("cancelled", [], None)


def test_a_vote_that_waited_for_the_leaver_is_settled(site):
    match = site.game([SPRINTER] * 3)
    for seat in (0, 1):
        match.act(seat, "POST", "/rounds/1/abort-vote")
    assert leave(match, 2)["round"]["result"]["reason"] == "aborted"


def test_a_confirmation_that_waited_for_the_leaver_is_settled(site):
    match = site.game(players=3)
    match.abort()
    for seat in (0, 1):
        match.act(seat, "POST", "/rounds/1/confirm")
    assert leave(match, 2)["round"]["number"] == 2


def test_the_round_is_blocked_when_the_last_playable_card_leaves(site):
    assert leave(site.game([STUCK, STUCK, SPRINTER]), 2)["round"]["result"]["reason"] == "blocked"
