"""Finding past games, and comparing players."""

import pytest

from tests.support.players import RIVALS, problem, quick_game


@pytest.fixture
def played(site, clock):
    ana, bo, cy = people = [site.user(name) for name in ("ana", "Bo", "bob")]
    games = {}
    for name, players, winner, options in (
        ("first", [ana, bo], 0, {"name": "Größe 100%"}),
        ("second", [bo, ana, cy], 0, {"preset": "online", "rated": False}),
        ("hidden", [ana, bo], 0, {"visibility": "private", "name": "Secret"}),
        ("theirs", [bo, cy], 1, {"rated": False}),
    ):
        if options.get("preset"):
            options["rules"] = {"manual_reveal": False}
        games[quick_game(site, players, winner, **options).id] = name
        clock.advance(86_400)

    def found(player, path):
        return " ".join(games[game["id"]] for game in player.get(path)["results"])

    return *people, found


def test_each_filter_keeps_what_it_says_and_no_private_game_reaches_a_stranger(site, played):
    ana, _, cy, found = played
    for query, for_anyone, for_ana in (
        ("", "theirs second first", "hidden second first"),
        ("winner=ANA", "first", "hidden first"),
        ("loser=ana", "second", "second"),
        ("winner=bo&player=bob", "second", "second"),
        ("player=ana&player=bo", "second first", "hidden second first"),
        ("preset=online", "second", "second"),
        ("visibility=private", "", "hidden"),
        ("visibility=private&player=ana", "", "hidden"),
        ("rated=true", "first", "first"),
        ("rated=false", "theirs second", "hidden second"),
        ("seats=3", "second", "second"),
        ("status=lobby&status=cancelled", "", ""),
        ("before=2001-01-01", "", ""),
        ("winner=nobody", "", ""),
    ):
        assert found(site.anonymous, f"/games?{query}") == for_anyone, query
        assert found(cy, f"/games?{query}") == for_anyone, query
        assert found(ana, f"/me/games?{query}") == for_ana, query
    assert found(ana, "/games?visibility=private") == "hidden"
    assert found(ana, "/me/games?name=GRÖ") == found(ana, "/me/games?name=%25") == "first"
    assert found(cy, "/me/games?name=secret") == ""


def test_a_filtered_list_pages_to_its_end(played):
    ana, *_ = played
    page, seen = {"next": "/api/v1/me/games?player=bo&limit=1"}, []
    while page["next"]:
        page = ana.get(page["next"].partition("/api/v1")[2])
        seen += page["results"]
    assert seen == ana.get("/me/games")["results"] and len(seen) == 3
    assert all(game["created_at"] <= game["ended_at"] for game in seen)


@pytest.mark.parametrize(
    "query",
    ["rated=maybe", "seats=two", "seats=99999999999", "preset=x", "since=soon", "winner=%00"],
)
def test_a_value_that_cannot_be_read_is_named(site, query):
    for path in ("/games", "/me/games"):
        answer = site.guest().send("GET", f"{path}?{query}")
        assert problem(answer) == (400, "invalid") and query.split("=")[0] in answer.text


def test_nobody_searches_all_games_by_name(site):
    assert problem(site.anonymous.send("GET", "/games?name=a")) == (400, "invalid")


def test_a_comparison_covers_the_games_that_the_caller_may_see(site, played):
    ana, _, cy, _ = played
    own = ana.get("/users/ana/versus/bo")
    assert (own["games"], own["ahead"], own["level"]) == (3, [2, 1], 0)
    assert own["points"][0] - own["points"][1] == 1
    for stranger in (cy, site.anonymous):
        assert stranger.get("/users/BO/versus/ana")["ahead"] == [1, 1]
    assert cy.get("/users/ana/versus/bob")["level"] == 1
    assert problem(ana.send("GET", "/users/ana/versus/nobody")) == (404, "not_found")
    assert problem(ana.send("GET", "/users/ana/versus/ana")) == (400, "invalid")


def test_only_your_own_statistics_count_private_games(site, played):
    ana, *_ = played
    site.game(RIVALS, [ana, site.guest()], {"goal": {"rounds": 1}}).abort()
    own = ana.get("/me/statistics")
    assert (own["statistics"]["games"], own["statistics"]["wins"]) == (3, 2)
    assert len(own["latest_games"]) == 3
    assert ana.get("/users/ana")["statistics"]["games"] == 2


def test_a_deleted_player_is_in_no_search_filter_or_comparison(site, played):
    ana, _, cy, found = played
    site.guest("bobby")

    def names(text):
        return [each["username"] for each in ana.get(f"/users?search={text}")["results"]]

    assert names("BO") == ["Bo", "bob"] and names("%25") == names("_o") == []
    cy.ok("DELETE", "/me")
    assert names("bo") == ["Bo"] and names("anon") == names("del") == []
    assert found(ana, "/games?player=bob") == found(ana, "/games?winner=anonymous") == ""
    assert problem(ana.send("GET", "/users/ana/versus/bob")) == (404, "not_found")
