from tests.support.players import Match, problem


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


def test_a_rematch_holds_its_players_seats(site):
    match = site.game(rules={"goal": {"rounds": 1}, "max_players": 2})
    match.abort()
    rematch = match.act(0, "POST", "/rematch").json()
    assert rematch["invited"] == [match.players[1].name]
    assert match.players[1].notices()[-1] == "invited"
    stranger = site.guest().send("POST", f"/games/{rematch['id']}/join")
    assert problem(stranger) == (409, "game_full")
    assert match.act(1, "POST", "/rematch").json()["you"] == 1


def test_an_invite_follows_its_games_rematches_and_a_latecomer_is_told_where(site):
    match = site.game(rules={"goal": {"rounds": 1}}, visibility="private")
    first_invite = match.read()["invite"]
    for _ in range(2):
        match.abort()
        earlier, match = match, Match(match.act(0, "POST", "/rematch").json()["id"], match.players)
        match.act(0, "POST", "/bots")
        if earlier.read()["invite"] == first_invite:
            earlier.act(1, "POST", "/rematch")
        match.act(0, "POST", "/start")
        assert site.anonymous.get(f"{match.path}?invite={first_invite}")["status"] == "playing"
    late = earlier.act(1, "POST", "/rematch")
    assert problem(late) == (409, "already_started") and match.id in late.json()["detail"]


def test_deserting_a_rematch_over_and_over_floods_nobody(site, settings):
    match = site.game(rules={"goal": {"rounds": 1}})
    match.abort()
    settings.RATE_LIMITS = True
    for _ in range(10):
        rematch = match.send(0, "POST", "/rematch").json()["id"]
        match.players[0].ok("POST", f"/games/{rematch}/leave")
    assert match.players[1].notices().count("invited") == 6
