import json

from tests.support.players import problem, quick_game


def test_an_invite_lets_one_watch_or_join_and_only_players_are_told_it(site):
    match, outsider = site.lobby(1, visibility="private"), site.guest()
    invite = match.read()["invite"]
    assert site.anonymous.get(f"{match.path}?invite={invite}")["invite"] is None
    assert invite not in json.dumps(match.events())
    for wrong in ("", "é", invite[:-1]):
        assert problem(outsider.send("GET", f"{match.path}?invite={wrong}")) == (404, "not_found")
        assert problem(match.act(outsider, "POST", "/join", {"invite": wrong})) == (
            404,
            "not_found",
        )
    assert match.act(outsider, "POST", "/join", {"invite": invite}).json()["invite"] == invite


def test_a_private_game_is_in_no_outsiders_list_or_profile(site):
    ana, bo, outsider = site.user("ana"), site.user("bo"), site.guest()
    paths = ["/games", "/games?player=ana", "/users/ana", "/leaderboard"]
    before = [outsider.get(path) for path in paths]
    match = quick_game(site, [ana, bo], visibility="private")
    assert [outsider.get(path) for path in paths] == before
    assert [game["id"] for game in bo.get("/games?player=ana")["results"]] == [match.id]
