from tests.support.players import problem


def test_a_rematch_is_one_lobby_with_the_same_rules_and_bots(site):
    match = site.lobby(rules={"goal": {"rounds": 1}}, visibility="private", name="Friday")
    match.act(0, "POST", "/bots", {"level": "hard"})
    match.act(0, "POST", "/start")
    assert problem(match.act(0, "POST", "/rematch")) == (409, "game_not_over")
    match.abort()

    opened = match.act(1, "POST", "/rematch").json()
    assert match.act(1, "POST", "/rematch").json() == opened
    joined = match.act(0, "POST", "/rematch").json()
    assert opened["id"] == joined["id"] == match.read()["rematch"]
    assert [seat["bot"] for seat in joined["seats"]] == [None, "hard", None]
    for name in ("rules", "visibility", "name"):
        assert joined[name] == match.read()[name]
    assert joined["invite"] != match.read()["invite"]
    assert problem(match.act(site.guest(), "POST", "/rematch")) == (404, "not_found")


def test_a_rematch_that_its_first_asker_deserted_is_opened_again(site):
    match = site.game(rules={"goal": {"rounds": 1}})
    match.abort()
    deserted = match.act(0, "POST", "/rematch").json()["id"]
    match.players[0].ok("POST", f"/games/{deserted}/leave")
    reopened = match.act(1, "POST", "/rematch").json()
    assert (reopened["status"], reopened["id"]) == ("lobby", match.read()["rematch"])
