import pytest

from games.engine.rules import PRESETS
from tests.support.fold import fold
from tests.support.players import RIVALS, problem


def change(match, by=0, **body):
    return match.act(by, "PATCH", "", body)


def test_rules_are_laid_over_the_present_ones_or_over_a_preset(site):
    match = site.lobby(rules={"row_building": True})
    game = change(match, rules={"goal": {"rounds": 2}}, pauses=3).json()
    assert game["rules"]["row_building"] and game["rules"]["goal"] == {"rounds": 2}
    assert (game["preset"], game["pauses"]) == ("tabletop", 3)
    game = change(match, preset="Online", rules={"row_size": 4}).json()
    assert game["rules"] == PRESETS["online"]._replace(row_size=4).as_json()
    assert change(match, preset="online", rules={"row_size": 4}).json()["seq"] == game["seq"]
    assert change(match).json()["seq"] == game["seq"]
    dealt = match.act(0, "POST", "/start").json()
    assert len(dealt["round"]["cards"][0]["row"]) == 4


def test_a_past_moment_has_the_rules_of_then_and_the_name_of_now(site):
    match = site.lobby(name="First")
    change(match, rules={"hand_step": 1})
    change(match, name="Second", preset="online", pauses=1)
    match.act(0, "POST", "/start")
    game = match.read("?at=1")
    assert (game["name"], game["rules"]) == ("Second", PRESETS["tabletop"].as_json())
    for event in match.events(1):
        game = fold(game, [event])
        assert "before" not in event and match.read(f"?at={event['seq']}") == game


@pytest.mark.parametrize(
    "body",
    [
        {"rules": {"max_players": 2}, "name": "lost"},
        {"rules": {"goal": 5}},
        {"rules": {"allow_bots": False}},
        {"rules": None},
        {"rated": True},
        {"pauses": -1},
        {"visibility": "private"},
    ],
)
def test_a_bad_change_changes_nothing(site, body):
    robot = site.user("robot")
    robot.ok("POST", "/me/bot")
    match = site.lobby([site.guest(), robot])
    match.send(0, "POST", "/invitations", {"username": site.guest().name})
    assert problem(change(match, **body)) == (400, "invalid")


def test_room_follows_max_players_and_set_deals_keep_theirs(site):
    match = site.lobby(rules={"max_players": 2})
    change(match, rules={"max_players": 3})
    assert [game["id"] for game in site.anonymous.get("/games?open=true")["results"]] == [match.id]
    with_deals = site.lobby(deals=[RIVALS * 2])
    assert problem(change(with_deals, rules={"max_players": 3})) == (400, "invalid")


def test_it_is_the_hosts_until_the_countdown(site):
    players = [site.user("ana"), site.user("bo")]
    match = site.lobby(players, rules={"countdown_seconds": 3})
    assert problem(change(match, by=1, name="x")) == (403, "not_host")
    change(match, rated=False)
    assert match.events()[-1]["type"] == "game_changed"
    assert match.read("/rating")["because"] == "casual"
    match.act(0, "POST", "/start")
    assert problem(change(match, name="x")) == (409, "already_started")


@pytest.mark.parametrize("renamed_since", [False, True])
def test_no_name_that_a_player_gave_outlasts_their_account(site, renamed_since):
    match = site.lobby(3)
    change(match, name="secret one")
    change(match, name="secret two")
    match.send(0, "POST", "/leave")
    if renamed_since:
        match.send(1, "PATCH", "", {"name": "ours"})
    match.players[0].ok("DELETE", "/me")
    assert "secret" not in str(match.events())
    assert match.read()["name"] == ("ours" if renamed_since else "")
