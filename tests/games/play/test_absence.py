import pytest

from accounts import tokens
from games.engine.blocking import has_a_move
from games.engine.rules import Rules
from games.play.attendance import Register, register
from games.stream import handshake
from tests.support.notation import table_from
from tests.support.players import RIVALS, dealt_game, lay_ones, problem

NO_CLOCKS = {"idle_seconds": None, "confirm_seconds": None}


def absent(match):
    return [seat["seat"] for seat in match.read("/presence")["seats"] if seat["absent"]]


def drop(match, seat, by):
    return match.act(by, "DELETE", f"/seats/{seat}")


def disconnect(match, seat):
    elsewhere = Register()
    with elsewhere.socket(match.id, match.players[seat].user["id"]):
        pass
    elsewhere.catch_up()


def test_a_minute_after_the_host_closes_their_tab_the_other_takes_the_win(site, clock):
    match = dealt_game(site, [site.user("ana"), site.user("bo")], NO_CLOCKS)
    lay_ones(match, 0, 2)
    lay_ones(match, 1, 1)
    disconnect(match, 0)
    clock.advance(59)
    assert problem(drop(match, 0, by=1)) == (403, "not_host")
    clock.advance(2)
    assert absent(match) == [0]
    assert problem(drop(match, 0, by=site.guest())) == (403, "not_seated")
    assert drop(match, 0, by=1).json()["winners"] == [1]
    [left] = [event for event in match.events() if event["type"] == "player_left"]
    assert left["absent"] and "removed" not in left
    loser, winner = match.read("/rating")["changes"]
    assert winner["after"] > loser["after"]
    assert "seat_lost" in match.players[0].notices() and absent(match) == []


def test_dropping_is_no_removal_so_a_private_game_keeps_its_invite(site, clock):
    match = site.game(players=3, visibility="private", rules=NO_CLOCKS)
    invite = match.read()["invite"]
    disconnect(match, 2)
    assert problem(match.act(0, "DELETE", "/seats/2?absent=true")) == (409, "seat_changed")
    clock.advance(61)
    assert drop(match, 2, by=0).json()["invite"] == invite


@pytest.mark.parametrize("way", ["a move", "a socket"])
def test_one_who_has_just_come_back_cannot_be_dropped(site, clock, monkeypatch, way):
    match = site.game(RIVALS, rules=NO_CLOCKS)
    disconnect(match, 1)
    clock.advance(61)
    assert absent(match) == [1]
    # The process that they came back to has not written its notes yet.
    monkeypatch.setattr(register, "heard_from", lambda *_: None)
    if way == "a move":
        match.play(1, "flip")
    else:
        token = tokens.authenticate(tokens.digest_of(match.players[1].token))
        handshake.admit(match.id, handshake.Caller(token, {"invite": "", "presence": False}))
    assert problem(drop(match, 1, by=0)) == (409, "already_started")


def test_three_idle_minutes_add_up_across_rounds_and_clocks_confirm_for_nobody(site, clock):
    match = site.game(rules={"idle_seconds": 100, "confirm_seconds": 30})
    clock.advance(101)
    match.act(0, "POST", "/rounds/1/confirm")
    clock.advance(78)
    match.send(1, "POST", "/messages", {"text": "chat is not play"})
    assert (match.read()["round"]["number"], absent(match)) == (2, [])
    clock.advance(2.2)  # just past 180 s, since waits are stored to a tenth of a second
    assert absent(match) == [1]
    match.play(1, "flip", round=2)
    assert absent(match) == []


def test_waiting_for_the_others_is_no_absence(site, clock):
    match = site.lobby(rules=NO_CLOCKS)
    match.act(0, "POST", "/bots")
    clock.advance(600)
    assert absent(match) == []
    match.act(0, "DELETE", "/seats/2")
    match.act(0, "POST", "/start")
    match.act(0, "POST", "/rounds/1/abort-vote")
    clock.advance(600)
    assert absent(match) == [1]
    match.act(1, "POST", "/rounds/1/abort-vote")
    match.act(1, "POST", "/rounds/1/confirm")
    clock.advance(600)
    assert absent(match) == [0]


@pytest.mark.parametrize("gap", ["a pause", "an outage", "an outage during a pause"])
def test_a_pause_and_an_outage_count_for_neither_kind(site, clock, gap):
    match = site.game(players=3, pauses=1, rules=NO_CLOCKS)
    disconnect(match, 2)
    clock.advance(50)
    if "pause" in gap:
        match.act(0, "POST", "/pause")
    if "outage" in gap:
        clock.be_down_for(minutes=5)
    else:
        clock.advance(minutes=5)
    assert absent(match) == []
    if "pause" in gap:
        match.act(0, "DELETE", "/pause")
        clock.advance(3)
    clock.advance(9)
    assert absent(match) == []
    clock.advance(2)
    assert absent(match) == [2]
    clock.advance(118)
    assert 1 not in absent(match)
    clock.advance(2)
    assert 1 in absent(match)


def test_a_socket_that_stops_answering_counts_as_closed_until_it_answers(site, clock):
    match, here = site.game(), Register()
    with here.socket(match.id, match.players[0].user["id"]) as measured:
        for answer, connected in ((20, True), (None, False), (None, False), (20, True)):
            measured(answer)
            here.catch_up()
            assert match.read("/presence")["seats"][0]["connected"] is connected


def test_a_seat_with_no_move_is_not_waited_for():
    table = table_from("row: R5 G5 B5  stack: Y9", "row: R1  stack: G9")
    assert [has_a_move(Rules(), table, seat) for seat in (0, 1)] == [False, True]
