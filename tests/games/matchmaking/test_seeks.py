from concurrent.futures import ThreadPoolExecutor

import pytest

from accounts import actions as accounts
from games.matchmaking import actions, matchmaker
from tests.support import in_process
from tests.support.evening import Evening
from tests.support.players import Match, problem
from tests.support.rows import held


def seek(player, **wish):
    return player.ok("POST", "/seeks", wish)["id"]


def look():
    in_process.run(matchmaker.step())


def status(player, seek_id):
    return player.get(f"/seeks/{seek_id}")["status"]


def test_two_who_fit_get_a_standard_table_that_starts_by_itself(site, clock):
    players = [site.user("ana"), site.user("bo")]
    seeks = [seek(player) for player in players]
    look()
    [game_id] = {p.get(f"/seeks/{s}")["game"] for p, s in zip(players, seeks, strict=True)}
    match = Match(game_id, players)
    rules = match.read()["rules"]
    standard = ("countdown_seconds", "level_ms", "shuffle_on_pickup", "goal", "max_players")
    assert [rules[name] for name in standard] == [3, 150, True, {"rounds": 3}, 2]
    assert match.read("/rating")["rated"]
    host = next(player for player in players if player.get(match.path)["you"] == 0)
    assert problem(match.act(host, "DELETE", "/seats/1")) == (409, "already_started")
    clock.advance(3)
    assert players[0].notices() == players[1].notices() == ["matched", "game_started"]
    assert players[0].ok("DELETE", f"/seeks/{seeks[0]}")["status"] == "matched"


def test_one_whose_opponent_leaves_in_the_countdown_is_told_that_the_game_is_off(site):
    stays, goes = site.guest(), site.guest()
    own, _ = seek(stays), seek(goes)
    look()
    match = Match(stays.get(f"/seeks/{own}")["game"], [stays, goes])
    assert match.act(goes, "POST", "/leave").json()["status"] == "cancelled"
    assert stays.notices() == ["matched", "game_ended"]


@pytest.mark.parametrize("wish", [{"preset": "Online"}, {"players": 3}, {"rated": False}])
def test_other_wishes_do_not_fit(site, wish):
    ana, bo = site.user("ana"), site.user("bo")
    seek(ana)
    other = seek(bo, **wish)
    look()
    assert status(bo, other) == "waiting"


def test_a_guests_seek_is_casual(site):
    guest = site.guest()
    assert guest.ok("POST", "/seeks")["rated"] is False
    for wish in ({"rated": True}, {"players": 7}, {"players": "2"}, {"bots_after": -1}):
        assert problem(guest.send("POST", "/seeks", wish)) == (400, "invalid")


def test_a_seek_replaces_the_earlier_one_so_nobody_meets_themselves(site):
    me = site.guest()
    seeks = [seek(me), seek(me)]
    look()
    assert [status(me, each) for each in seeks] == ["cancelled", "waiting"]


@pytest.mark.parametrize("how", ["cancelled", "expired", "deactivated", "blocked"])
def test_who_has_gone_since_the_table_was_chosen_is_not_seated(site, clock, how):
    gone, other = site.guest(), site.guest()
    first = seek(gone)
    clock.advance(30 if how == "expired" else 1)
    second = seek(other)
    if how == "cancelled":
        assert gone.ok("DELETE", f"/seeks/{first}")["status"] == "cancelled"
    if how == "deactivated":
        accounts.set_active(gone.user["id"], False)
    if how == "blocked":
        gone.ok("PUT", f"/me/blocks/{other.name}")
    actions.seat([first, second])
    look()
    assert status(other, second) == "waiting"


@pytest.mark.needs("postgresql")
def test_a_seek_that_another_process_is_seating_is_left_to_it(site):
    players = [site.guest(), site.guest()]
    seeks = [seek(player) for player in players]
    with held(f"SELECT FROM matchmaking_seek WHERE id = '{seeks[0]}' FOR UPDATE"):
        actions.seat(seeks)
    assert players[1].get("/me/games")["results"] == []


def test_polling_keeps_a_seek_alive(site, clock):
    polls, silent = site.guest(), site.guest()
    seeks = seek(polls), seek(silent, players=3)
    for _ in range(2):
        clock.advance(20)
        status(polls, seeks[0])
        look()
    assert (status(polls, seeks[0]), status(silent, seeks[1])) == ("waiting", "expired")


def test_bots_fill_the_table_after_the_wait(site, clock):
    me = site.guest()
    mine = seek(me, players=3, bots_after=5)
    look()
    assert status(me, mine) == "waiting"
    clock.advance(5)
    look()
    [game] = me.get("/me/games")["results"]
    assert [seat["bot"] for seat in game["seats"]] == [None, "medium", "medium"]


@pytest.mark.parametrize("ending", ["matched", "cancelled"])
def test_a_long_poll_answers_once_the_seek_is_settled(live, ending):
    me = live.guest()
    mine = seek(me, preset="online")
    with ThreadPoolExecutor(1) as poller:
        polled = poller.submit(me.get, f"/seeks/{mine}?wait=30")
        assert me.get(f"/seeks/{mine}?wait=0.3")["status"] == "waiting"
        if ending == "matched":
            seek(live.guest(), preset="online")
        else:
            me.ok("DELETE", f"/seeks/{mine}")
        assert polled.result()["status"] == ending


@pytest.mark.parametrize("countdown_seconds", [0, 3])
def test_a_persons_seek_ends_when_a_lobby_of_theirs_starts_and_a_bots_stays(
    site, countdown_seconds
):
    person, robot, bystander = site.user("ana"), site.user("robot"), site.guest()
    robot.ok("POST", "/me/bot")
    match = site.lobby([robot, person], rules={"countdown_seconds": countdown_seconds})
    seeks = {player: seek(player) for player in (person, robot, bystander)}
    match.act(0, "POST", "/start")
    assert [status(*each) for each in seeks.items()] == ["cancelled", "waiting", "waiting"]


def test_a_seek_ends_when_a_heat_seats_its_player(site):
    evening = Evening(site, 2)
    own = seek(evening.players[0])
    evening.start_heat()
    assert status(evening.players[0], own) == "cancelled"


def test_a_seek_says_if_someone_waits_who_differs_only_in_rated(site):
    ana, guest, other = site.user("ana"), site.guest(), site.guest()
    mine = f"/seeks/{seek(ana)}"
    seek(other, preset="online")
    assert not ana.get(mine)["near_match"]
    assert guest.ok("POST", "/seeks")["near_match"] and ana.get(mine)["near_match"]
    guest.ok("PUT", "/me/blocks/ana")
    assert not ana.get(mine)["near_match"] and not guest.ok("POST", "/seeks")["near_match"]
