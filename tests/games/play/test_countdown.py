from datetime import datetime, timedelta

import pytest

from games.history.audit import audit
from tests.support.fold import fold
from tests.support.players import RIVALS, problem

COUNTED = {"countdown_seconds": 3}


def types(match, after):
    return [event["type"] for event in match.events(after)]


def test_the_deal_follows_the_countdown_and_nothing_is_shown_before(site, clock):
    match = site.game(rules=COUNTED)
    before = match.read()
    assert (before["status"], before["round"]) == ("lobby", None)
    assert datetime.fromisoformat(before["deal_at"]) - clock.now == pytest.approx(
        timedelta(seconds=3), abs=timedelta(milliseconds=1)
    )
    assert match.events()[-1] | {"round": 1, "deal_at": before["deal_at"]} == match.events()[-1]
    assert problem(match.move(0, "flip")) == (404, "not_found")
    assert problem(match.act(0, "POST", "/start")) == (409, "already_started")
    assert problem(match.act(0, "POST", "/bots")) == (409, "already_started")
    assert problem(match.act(site.guest(), "POST", "/join")) == (409, "already_started")

    clock.advance(2.9)
    assert match.read() == before
    clock.advance(0.2)
    after = match.read()
    assert (after["status"], after["deal_at"]) == ("playing", None)
    assert fold(before, match.events(before["seq"])) == after
    assert match.read(f"?at={before['seq']}") == before


@pytest.mark.parametrize("by_the_clock", [False, True])
def test_every_later_deal_is_counted_down_once(site, clock, by_the_clock):
    match = site.game(rules=COUNTED)
    clock.advance(3.1)
    match.abort()
    match.act(0, "POST", "/rounds/1/confirm")
    clock.advance(60.1) if by_the_clock else match.confirm()
    game = match.read()
    assert (game["status"], game["clock"]) == ("scoring", None)
    match.confirm()
    clock.advance(3.1)
    assert types(match, game["seq"] - 1) == ["round_starting", "round_started"]
    assert match.read(f"?at={game['seq']}") == game
    audit(match.id)


def test_a_lobby_that_falls_below_two_seats_stops_and_can_start_again(site, clock):
    match = site.game(players=3, rules=COUNTED)
    seq = match.read()["seq"]
    match.act(2, "POST", "/leave")
    match.act(0, "POST", "/leave")
    clock.advance(10)
    assert types(match, seq) == ["player_left", "player_left", "countdown_stopped"]
    match.act(0, "POST", "/join").raise_for_status()
    match.act(1, "POST", "/start").raise_for_status()
    clock.advance(3.1)
    assert match.read()["status"] == "playing"


def test_it_stops_when_the_set_deals_no_longer_fit(site, clock):
    match = site.game([*RIVALS, RIVALS[0]], rules=COUNTED)
    match.act(2, "POST", "/leave")
    clock.advance(10)
    assert (match.read()["status"], match.read()["deal_at"]) == ("lobby", None)


def test_a_game_that_ends_in_a_countdown_deals_no_more(site, clock):
    match = site.game(rules=COUNTED)
    clock.advance(3.1)
    match.abort()
    match.confirm()
    match.act(1, "POST", "/leave")
    clock.advance(10)
    game = match.read()
    assert (game["status"], game["deal_at"], game["round"]["number"]) == ("finished", None, 1)
    audit(match.id)


def test_one_that_ran_out_while_the_server_was_down_begins_again(site, clock):
    match = site.game(rules=COUNTED)
    seq = match.read()["seq"]
    clock.be_down_for(minutes=1)
    clock.advance(2.9)
    assert types(match, seq) == ["round_starting"]
    clock.advance(0.2)
    assert types(match, seq) == ["round_starting", "round_started"]


@pytest.mark.parametrize(
    "rules",
    [
        {option: value}
        for option, most in (("countdown_seconds", 10), ("level_ms", 300))
        for value in (-1, most + 1, 1.5, "3", True, None)
    ],
    ids=str,
)
def test_an_option_out_of_range_is_refused(site, rules):
    assert problem(site.guest().send("POST", "/games", {"rules": rules}))[0] == 400
