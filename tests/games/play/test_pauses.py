import json
from datetime import datetime
from io import BytesIO

import pytest

from games.history import reading
from games.history.audit import audit
from games.history.replay import Fault
from games.models import Seat
from tests.support.fold import fold
from tests.support.players import RIVALS, problem


def pause(match, seat=0, method="POST"):
    return match.act(seat, method, "/pause")


def seconds_until(moment, clock):
    return round((datetime.fromisoformat(moment) - clock.now).total_seconds())


def types(match, after):
    return [event["type"] for event in match.events(after)]


def test_moves_and_the_clock_wait_until_three_seconds_after_anyone_resumes(site, clock):
    match = site.game(RIVALS, pauses=1)
    [first] = match.play(0, "flip")
    clock.advance(100)
    game = pause(match).json()
    assert (game["status"], game["clock"], game["pause"]["seat"]) == ("playing", None, 0)
    assert pause(match, 1).json()["seq"] == pause(match).json()["seq"] == game["seq"]
    clock.advance(300)
    refused = match.move(1, "play R1")
    assert (*problem(refused), refused.json()["retry_after"]) == (409, "paused", 3)
    pause(match, 1, "DELETE")
    clock.advance(2)
    assert seconds_until(pause(match, 0, "DELETE").json()["pause"]["until"], clock) == 1
    assert match.move(1, "play R1").json()["retry_after"] == 1
    clock.advance(1.1)
    assert types(match, first["seq"]) == ["pause_started", "pause_ending", "pause_ended"]
    assert seconds_until(match.read()["clock"]["ends_at"], clock) == 20
    match.play(1, "play R1")
    assert problem(pause(match)) == (409, "no_pauses_left")
    assert pause(match, 1).json()["pause"]["seat"] == 1


def test_it_needs_the_option_and_a_round_in_play(site):
    assert problem(pause(site.game())) == (409, "not_in_rules")
    assert problem(pause(site.game(), method="DELETE")) == (409, "not_in_rules")
    assert problem(pause(site.lobby(pauses=1))) == (409, "round_over")
    match = site.game(pauses=1)
    match.abort()
    assert problem(pause(match)) == (409, "round_over")
    assert problem(site.guest().send("POST", "/games", {"pauses": 11})) == (400, "invalid")


def test_bots_stand_still_and_it_ends_by_itself_after_ten_minutes(site, clock):
    match = site.lobby(1, pauses=1, bots=["hard"], start=True)
    clock.advance(2)
    seq = pause(match).json()["seq"]
    clock.advance(599)
    assert types(match, seq) == []
    clock.advance(4)
    assert types(match, seq)[:2] == ["pause_ended", "move"]


def test_one_that_ran_out_while_the_server_was_down_gives_time_to_get_ready(site, clock):
    match = site.game(pauses=1)
    seq = pause(match).json()["seq"]
    clock.be_down_for(hours=1)
    clock.advance(2)
    assert types(match, seq) == ["pause_ending"]
    clock.advance(2)
    assert match.read()["pause"] is None


@pytest.mark.parametrize("ending", ["abort", "leave"])
def test_a_round_that_ends_ends_its_pause(site, ending):
    match = site.game(pauses=1)
    pause(match)
    match.abort() if ending == "abort" else match.act(1, "POST", "/leave")
    assert match.read()["pause"] is None and audit(match.id)
    assert match.players[0].send("POST", "/imports", match.read("/record")).status_code == 201


@pytest.fixture
def played(site, clock):
    """Seat 0 lays its R1 after five seconds of play, and two long pauses."""
    match = site.game(RIVALS, pauses=2, rules={"goal": {"rounds": 1}})
    for seat in (1, 0):
        clock.advance(2)
        pause(match, seat)
        clock.advance(100)
        pause(match, 0, "DELETE")
        clock.advance(3.5)
    match.play(0, "play R1")
    match.abort()
    return match


def test_paused_time_is_in_no_figure_even_after_an_import(played):
    review = played.read("/review")
    assert review["seats"][0]["median_reaction_ms"] == 5000
    assert Seat.objects.get(game=played.id, number=0).seconds_played == pytest.approx(5, abs=0.01)
    ana, record = played.players[0], played.read("/record")
    assert record["version"] == 1
    copy = f"/games/{ana.ok('POST', '/imports', record)['id']}"
    assert ana.get(f"{copy}/review") == review
    assert ana.get(f"{copy}/record")["rounds"] == record["rounds"]
    paused_at = record["rounds"][0]["pauses"][0]["started_seq"]
    assert ana.get(f"{copy}?at={paused_at}")["pause"]["seat"] == 1


def test_every_past_moment_shows_the_pause_as_it_stood(played):
    game = played.read("?at=1")
    for event in played.events(1):
        game = fold(game, [event])
        assert played.read(f"?at={event['seq']}") == game


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"seat": 2}, "not in the game"),
        ({"ended_at": "2001-01-01T00:00:00Z"}, "its time is before"),
        ({"ended_seq": 1}, "out of order"),
        ({"ended_seq": 11}, "a move is made during it|its time is before"),
    ],
)
def test_a_record_with_an_impossible_pause_is_refused(played, change, fault):
    record = played.read("/record")
    del record["signature"]
    record["rounds"][0]["pauses"][1] |= change
    with pytest.raises(Fault, match=fault):
        list(reading.verified(BytesIO(json.dumps(record).encode())))


def test_a_game_with_pauses_is_not_rated_and_its_rematch_has_them_too(site, clock):
    players = [site.user("ana"), site.user("bo")]
    match = site.game(players=players, pauses=2, rules={"countdown_seconds": 3})
    assert match.read("/rating")["because"] == "rules"
    clock.advance(4)
    match.act(1, "POST", "/leave")
    assert match.read("/rating")["because"] == "rules"
    assert match.send(0, "POST", "/rematch").json()["pauses"] == 2
