"""Idempotency-Key on writes other than moves."""

from concurrent.futures import ThreadPoolExecutor
from unittest import mock

import pytest
from django.db import OperationalError

from ligretto_site.api import idempotency
from ligretto_site.models import KeptAnswer
from tests.support.players import PASSWORD, problem

KEY = {"Idempotency-Key": "abc"}


def games_of(player):
    return player.get("/me/games")["results"]


def test_a_repeat_gets_the_first_answer_and_makes_nothing_more(site):
    player = site.guest()
    first = player.send("POST", "/games", {"name": "x", "rated": False}, KEY)
    quoted = {"Idempotency-Key": '"abc"'}
    again = player.send("POST", "/games/", {"rated": False, "name": "x"}, quoted)
    assert (again.status_code, again.content) == (201, first.content)
    assert again.headers["Location"] == first.headers["Location"]
    other = player.send("POST", "/games", {"name": "y"}, KEY)
    assert problem(other) == (422, "idempotency_key_reused")
    assert len(games_of(player)) == 1


@pytest.mark.parametrize(
    ("method", "suffix", "body"),
    [("POST", "/bots", {}), ("POST", "/messages", {"text": "hi"}), ("DELETE", "/seats/1", None)],
)
def test_a_games_writes_are_made_once(site, method, suffix, body):
    match = site.lobby(3)
    seq = match.read()["seq"]
    first, again = (match.send(0, method, suffix, body, headers=KEY) for _ in range(2))
    assert first.is_success and again.content == first.content
    assert match.read()["seq"] == seq + 1


def test_a_key_belongs_to_one_user_and_one_route_for_a_day(site, clock):
    match = site.lobby()
    for seat, suffix in ((0, "/messages"), (1, "/messages"), (0, "/start")):
        body = {"text": "hi"} if suffix == "/messages" else None
        assert match.send(seat, "POST", suffix, body, headers=KEY).is_success
    clock.be_down_for(hours=24)
    assert match.send(0, "POST", "/messages", {"text": "later"}, headers=KEY).is_success
    assert [event["type"] for event in match.events()].count("message") == 3
    idempotency.tidy_up()
    assert KeptAnswer.objects.count() == 1


def test_a_refusal_does_not_use_a_key_up(site):
    match = site.lobby(1)
    assert problem(match.send(0, "POST", "/start", headers=KEY)) == (409, "not_enough_players")
    match.send(0, "POST", "/bots")
    assert match.send(0, "POST", "/start", headers=KEY).json()["status"] == "playing"


def test_a_write_and_its_answer_are_committed_together(site):
    player = site.guest()
    with mock.patch.object(idempotency, "_keep", side_effect=OperationalError):
        assert problem(player.send("POST", "/games", headers=KEY)) == (503, "unavailable")
    assert player.send("POST", "/games", headers=KEY).status_code == 201
    assert len(games_of(player)) == 1


def test_twins_at_once_make_one_game(live):
    player = live.guest()
    with ThreadPoolExecutor(8) as threads:
        answers = list(threads.map(lambda _: player.send("POST", "/games", {}, KEY), range(8)))
    assert {answer.json()["id"] for answer in answers} == {game["id"] for game in games_of(player)}
    assert len(games_of(player)) == 1


def test_a_change_of_password_can_be_repeated_and_no_token_is_kept(site):
    ana, body = site.user("ana"), {"password": PASSWORD, "new_password": PASSWORD + "!"}
    assert [ana.send("POST", "/me/password", body, KEY).status_code for _ in range(2)] == [204] * 2
    assert ana.send("POST", "/me/password", {**body, "password": "x"}, KEY).status_code == 422
    made = [ana.send("POST", "/me/tokens", {"scopes": ["read"]}, KEY).json() for _ in range(2)]
    assert made[0]["token"] != made[1]["token"] and KeptAnswer.objects.count() == 1
    assert ana.send("DELETE", "/me", headers=KEY).status_code == 204
    assert KeptAnswer.objects.count() == 0


def test_a_moves_key_is_the_same_in_quotes(site):
    match = site.game()
    assert match.move(0, "flip", key="abc").json() == match.move(0, "flip", key='"abc"').json()
