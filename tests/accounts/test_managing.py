"""Names, scoped tokens, blocks, and a guest who signs in."""

import pytest

from accounts import actions
from games.history.audit import audit
from tests.support.fold import fold
from tests.support.players import PASSWORD, Player, problem, quick_game


def scoped(player, *scopes):
    return Player(
        player.site, player.user, player.ok("POST", "/me/tokens", {"scopes": scopes})["token"]
    )


def merge(guest, username="ana", password=PASSWORD):
    body = {"username": username, "password": password, "merge_guest": True}
    return guest.send("POST", "/tokens", body)


def names(game):
    return [seat["username"] for seat in game["seats"]]


def test_a_guest_renames_at_will_and_live_games_hear(site):
    match = site.game()
    before = match.read()
    for name in ("ana", "Ana", "bo"):
        assert match.players[0].ok("PATCH", "/me", {"username": name})["username"] == name
    assert fold(before, match.events(before["seq"])) == match.read()
    assert names(match.read())[0] == "bo"


def test_an_account_renames_once_in_thirty_days_and_a_refusal_does_not_count(site, clock):
    ana = site.user("ana")
    site.guest("bo")
    assert problem(ana.send("PATCH", "/me", {"username": "BO"})) == (409, "username_taken")
    assert problem(ana.send("PATCH", "/me", {"username": "a b"})) == (400, "invalid")
    for _pressed_twice in range(2):
        ana.ok("PATCH", "/me", {"username": "anna"})
    clock.be_down_for(days=29)
    refused = ana.send("PATCH", "/me", {"username": "annie"})
    assert (problem(refused), refused.headers["Retry-After"]) == ((429, "rate_limited"), "86400")
    clock.be_down_for(days=1)
    ana.ok("PATCH", "/me", {"username": "annie"})
    site.anonymous.ok("POST", "/tokens", {"username": "annie", "password": PASSWORD})


def test_a_name_that_staff_took_away_cannot_be_taken_back(site):
    guest = site.guest("foul-name")
    actions.rename(guest.user["id"], "player-1")
    for name in ("foul-name", "FOUL-NAME", "foul-narne"):
        assert problem(guest.send("PATCH", "/me", {"username": name})) == (400, "invalid")
    registering = guest.send("POST", "/users", {"username": "foul-name", "password": PASSWORD})
    assert problem(registering) == (400, "invalid")
    guest.ok("PATCH", "/me", {"username": "fair-name"})
    actions.rename(guest.user["id"], "foul-name")
    guest.ok("PATCH", "/me", {"username": "Foul-name"})


def test_a_new_name_may_not_be_the_password(site):
    body = {"username": "ana", "password": "tulip-garden-42"}
    ana = Player(site, **site.anonymous.ok("POST", "/users", body))
    assert problem(ana.send("PATCH", "/me", {"username": body["password"]})) == (400, "invalid")


def test_a_token_makes_only_tokens_with_scopes_that_it_has(site):
    keeper = scoped(site.user("ana"), "account", "read")
    assert keeper.ok("POST", "/me/tokens", {"scopes": ["read", "read"]})["scopes"] == ["read"]
    wider = keeper.send("POST", "/me/tokens", {"scopes": ["read", "play"]})
    assert problem(wider) == (403, "insufficient_scope")
    listed = [token["scopes"] for token in keeper.get("/tokens")["results"]]
    assert listed == [["read"], ["read", "account"], ["read", "play", "account"]]


@pytest.mark.parametrize("scopes", [None, [], "read", ["admin"], [1], [["read"]], {"read": 1}])
def test_bad_scopes_are_invalid(site, scopes):
    assert problem(site.guest().send("POST", "/me/tokens", {"scopes": scopes})) == (400, "invalid")


def test_scopes_hold_on_a_socket(live):
    match = live.game()
    with scoped(match.players[0], "read").socket(match) as socket:
        assert socket.move("flip")["code"] == "insufficient_scope"
    with scoped(match.players[0], "play").socket(match) as socket:
        assert socket.move("flip")["type"] == "accepted"
    with pytest.raises(Exception, match="403"):
        scoped(match.players[0], "account").socket(match)


def test_a_blocked_player_joins_neither_the_blockers_lobby_nor_their_rematch(site):
    ana, bo = site.user("ana"), site.user("bo")
    past, lobby = quick_game(site, [ana, bo]), site.lobby([ana])
    for _ in range(2):
        ana.ok("PUT", "/me/blocks/BO")
    past.act(ana, "POST", "/rematch")
    for refused in (lobby.act(bo, "POST", "/join"), past.act(bo, "POST", "/rematch")):
        assert problem(refused) == (403, "blocked")
    bo.ok("PATCH", "/me", {"username": "robert"})
    assert [block["username"] for block in ana.get("/me/blocks")["results"]] == ["robert"]
    ana.ok("DELETE", "/me/blocks/robert")
    assert lobby.act(bo, "POST", "/join").is_success
    assert problem(ana.send("PUT", "/me/blocks/nobody")) == (404, "not_found")


def test_a_guest_who_signs_in_keeps_seats_chat_and_history(site):
    ana, guest, rival = site.user("ana"), site.guest("visitor"), site.guest("rival")
    past, lobby = quick_game(site, [guest, rival]), site.lobby([guest, rival], visibility="private")
    playing = site.game(players=[guest, rival])
    playing.play(0, "flip")
    playing.act(0, "POST", "/messages", {"text": "hi"})
    before = playing.read()

    assert problem(merge(guest, password="wrong")) == (401, "unauthenticated")
    assert merge(guest).json()["user"] == ana.user
    assert problem(guest.send("GET", "/me")) == (401, "unauthenticated")
    assert fold(before, playing.events(before["seq"])) == playing.read()
    assert ana.get("/users/ana")["statistics"]["wins"] == 1
    assert ana.get(f"{past.path}?at=2")["you"] == 0
    for match in (past, lobby, playing):
        match.players[0] = ana
        assert "visitor" not in str(match.events()) and "anonymous" not in str(match.events())
        audit(match.id)
    playing.play(0, "flip")
    assert lobby.act(0, "POST", "/start").is_success
    assert playing.events()[4]["text"] == "hi"


def test_where_both_sit_the_guest_stays_and_can_play_on(site):
    ana, guest = site.user("ana"), site.guest("visitor")
    both, own = site.game(players=[guest, ana]), site.lobby([guest])
    both.act(0, "POST", "/messages", {"text": "hi"})
    merge(guest).raise_for_status()
    assert (names(both.read()), names(own.read())) == (["visitor", "ana"], ["ana"])
    assert both.events()[-1]["username"] == "visitor"
    both.play(0, "flip")


def test_signing_in_is_no_way_out_of_a_block_or_a_mute(site, clock):
    ana, guest, host = site.user("ana"), site.guest("pest"), site.guest()
    host.ok("PUT", "/me/blocks/pest")
    actions.mute(guest.user["id"], clock.now.replace(year=clock.now.year + 4))
    merge(guest).raise_for_status()
    assert problem(site.lobby([host]).act(ana, "POST", "/join")) == (403, "blocked")
    assert problem(site.lobby([ana]).act(0, "POST", "/messages", {"text": "hi"})) == (403, "muted")


def test_only_a_guests_own_full_token_merges(site):
    site.user("ana")
    for caller in (site.anonymous, site.user("bo")):
        assert problem(merge(caller)) == (400, "invalid")
    assert problem(merge(scoped(site.guest(), "read", "play"))) == (403, "insufficient_scope")


def test_one_who_is_deactivated_leaves_their_games_and_the_rest_play_on(site):
    rude, bo, cy = players = [site.guest() for _ in range(3)]
    lobby, playing = site.lobby(players), site.game(players=players)
    actions.set_active(rude.user["id"], False)
    assert lobby.act(bo, "POST", "/start").is_success
    for player in (bo, cy):
        playing.act(player, "POST", "/rounds/1/abort-vote")
    assert playing.read()["status"] == "scoring"
