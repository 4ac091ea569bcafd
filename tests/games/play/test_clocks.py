from datetime import datetime, timedelta

import pytest

from games.history.audit import audit
from games.models import Game
from tests.support.fold import fold
from tests.support.players import RIVALS


def seconds_left(match, clock):
    return round(
        (datetime.fromisoformat(match.read()["clock"]["ends_at"]) - clock.now).total_seconds()
    )


def advance(match, clock, **duration):
    before = match.read()
    clock.advance(**duration)
    assert fold(before, match.events(before["seq"])) == match.read()
    return match.read()


def test_a_play_resets_the_idle_clock_and_a_flip_does_not(site, clock):
    match = site.game(RIVALS)
    clock.advance(100)
    match.play(0, "play R1")
    clock.advance(100)
    match.play(0, "flip")
    assert (match.read()["clock"]["type"], seconds_left(match, clock)) == ("idle", 20)
    assert advance(match, clock, seconds=19)["status"] == "playing"
    game = advance(match, clock, seconds=2)
    assert (game["round"]["result"]["reason"], game["clock"]) == ("timeout", None)


def test_the_confirmation_clock_runs_from_the_first_human(site, clock):
    match = site.lobby(3)
    match.act(0, "POST", "/bots")
    match.act(0, "POST", "/start")
    match.abort()
    assert advance(match, clock, hours=1)["round"]["confirmed"] == [3]
    match.act(0, "POST", "/rounds/1/confirm")
    clock.advance(30)
    match.act(1, "POST", "/rounds/1/confirm")
    assert (match.read()["clock"]["type"], seconds_left(match, clock)) == ("confirm", 30)
    assert advance(match, clock, seconds=31)["round"]["number"] == 2


@pytest.mark.parametrize("stage", ["lobby", "playing", "scoring", "half confirmed"])
@pytest.mark.parametrize("seconds", [None, 60])
def test_a_game_whose_players_vanish_ends_by_itself_with_its_history_whole(
    site, clock, stage, seconds
):
    match = site.lobby(rules={"idle_seconds": seconds, "confirm_seconds": seconds})
    if stage != "lobby":
        match.act(0, "POST", "/start")
    if stage in ("scoring", "half confirmed"):
        match.abort()
    if stage == "half confirmed":
        match.act(0, "POST", "/rounds/1/confirm")
    assert advance(match, clock, hours=23, minutes=59)["status"] != "cancelled"
    game = advance(match, clock, minutes=5)
    assert (game["status"], game["winners"], game["clock"]) == ("cancelled", [], None)
    assert len(match.read("/record")["rounds"]) == (game["round"] or {"number": 0})["number"]
    audit(match.id)


def test_any_event_starts_the_day_afresh(site, clock):
    match = site.lobby()
    clock.advance(hours=23)
    match.act(0, "POST", "/messages", {"text": "still here"})
    assert advance(match, clock, hours=23)["status"] == "lobby"


def test_a_clock_that_ran_out_while_the_server_was_down_gives_a_grace(site, clock):
    playing, lobby = site.game(), site.lobby()
    clock.be_down_for(days=2)
    assert advance(playing, clock, seconds=1)["status"] == "playing"
    assert (seconds_left(playing, clock), lobby.read()["status"]) == (9, "lobby")
    assert advance(playing, clock, seconds=10)["round"]["result"]["reason"] == "timeout"
    assert lobby.read()["status"] == "cancelled"


def test_a_failing_game_is_put_off_and_holds_up_no_other(site, clock):
    broken, sound = site.game(), site.game()
    Game.objects.filter(pk=broken.id).update(saved_table="{")
    clock.advance(121)
    assert sound.read()["status"] == "scoring"
    assert Game.objects.get(pk=broken.id).due_at > clock.now + timedelta(seconds=20)
