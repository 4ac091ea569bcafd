import pytest

from tests.support.notation import deck
from tests.support.players import RIVALS, problem


def test_the_creator_is_seat_zero_and_host_under_tabletop_rules(site):
    game = site.guest("ana").ok("POST", "/games")
    assert (game["status"], game["host"], game["you"], game["round"]) == ("lobby", 0, 0, None)
    assert [(seat["username"], seat["back"]) for seat in game["seats"]] == [("ana", "purple")]
    assert (game["rules"]["goal"], game["rules"]["hand_step"]) == ({"points": 99}, 3)


def test_options_override_the_preset(site):
    match = site.lobby(1, preset="online", rules={"hand_step": 3, "idle_seconds": None})
    assert match.read()["rules"] == {
        "max_players": 6,
        "row_size": 3,
        "goal": {"points": 100},
        "row_building": False,
        "hand_step": 3,
        "shuffle_on_pickup": False,
        "manual_reveal": True,
        "manual_turn_over": True,
        "auto_call": True,
        "idle_seconds": None,
        "confirm_seconds": 60,
        "countdown_seconds": 0,
        "level_ms": 0,
        "pace_ms": 0,
        "allow_bots": True,
    }


@pytest.mark.parametrize(
    "body",
    [
        {"colour": "red"},
        {"name": "x" * 101},
        {"name": "a\0b"},
        {"preset": "blitz"},
        {"visibility": ["private"]},
        {"rules": []},
        {"rules": {"speed": 1}},
        {"rules": {"max_players": 13}},
        {"rules": {"hand_step": True}},
        {"rules": {"auto_call": 1}},
        {"rules": {"goal": {"points": 5, "rounds": 1}}},
        {"rules": {"goal": {"round_wins": 26}}},
        {"deals": [RIVALS[:1]]},
        {"deals": [RIVALS, RIVALS * 2]},
        {"deals": [RIVALS] * 51},
        {"deals": [[deck("R1"), ["R1"] * 40]]},
        {"deals": RIVALS},
    ],
    ids=lambda body: str(body)[:50],
)
def test_a_bad_game_is_refused_by_field_and_not_created(site, body):
    response = site.guest().send("POST", "/games", body)
    assert problem(response) == (400, "invalid")
    assert response.json()["errors"].keys() == body.keys()
    assert site.anonymous.get("/games")["results"] == []


def test_joining_twice_keeps_one_seat_even_in_a_full_or_started_game(site):
    match = site.lobby(2, rules={"max_players": 2})
    assert match.act(1, "POST", "/join").json()["you"] == 1
    assert problem(match.act(site.guest(), "POST", "/join")) == (409, "game_full")
    match.act(0, "POST", "/start")
    assert len(match.act(1, "POST", "/join").json()["seats"]) == 2
    assert problem(match.act(site.guest(), "POST", "/join")) == (409, "already_started")


def test_only_the_host_starts_and_only_once_with_two_seats(site):
    match, second = site.lobby(1), site.guest()
    assert problem(match.act(0, "POST", "/start")) == (409, "not_enough_players")
    assert problem(match.act(second, "POST", "/start")) == (403, "not_seated")
    match.act(second, "POST", "/join")
    assert problem(match.act(second, "POST", "/start")) == (403, "not_host")
    assert match.act(0, "POST", "/start").json()["status"] == "playing"
    assert problem(match.act(0, "POST", "/start")) == (409, "already_started")


def test_set_deals_need_as_many_seats_as_decks(site):
    assert problem(site.lobby(3, deals=[RIVALS]).act(0, "POST", "/start")) == (409, "deal_mismatch")


def test_twelve_seats_have_twelve_backs(site):
    game = site.game(players=12).read()
    assert len({seat["back"] for seat in game["seats"]}) == len(game["round"]["cards"]) == 12


def test_games_are_listed_newest_first_by_cursor_and_filtered(site):
    ana = site.guest("ana")
    first, second, third = site.lobby([ana]), site.game(), site.lobby([site.guest(), ana])

    def ids(path):
        return [game["id"] for game in site.anonymous.get(path)["results"]]

    assert ids("/games?limit=2") == [third.id, second.id]
    assert ids(site.anonymous.get("/games?limit=2")["next"]) == [first.id]
    assert ids("/games?status=playing") == [second.id]
    assert ids("/games?player=ANA") == [third.id, first.id]


def test_a_game_against_bots_is_made_whole_or_not_at_all(site):
    me, body = site.guest(), {"bots": ["easy", "Hard"], "start": True}
    for wrong, code in (
        ({"rules": {"max_players": 2}}, "game_full"),
        ({"bots": []}, "not_enough_players"),
    ):
        assert problem(me.send("POST", "/games", body | wrong)) == (409, code)
    assert me.get("/me/games")["results"] == []
    game = me.ok("POST", "/games", body)
    assert (game["status"], [seat["bot"] for seat in game["seats"]]) == (
        "playing",
        [None, "easy", "hard"],
    )
