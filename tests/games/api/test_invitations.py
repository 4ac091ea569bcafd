import pytest

from accounts import actions
from tests.support.players import PASSWORD, problem


def invite(match, player, host=0):
    return match.act(host, "POST", "/invitations", {"username": player.name})


def ids(player, path):
    return [game["id"] for game in player.get(path)["results"]]


def test_an_invitation_holds_a_seat_until_it_is_taken_up(site):
    match, friend = site.lobby(1, rules={"max_players": 2}), site.user("Friend")
    first = match.act(0, "POST", "/invitations", {"username": "friend"})
    assert (first.status_code, first.json()["invited"]) == (201, ["Friend"])
    assert invite(match, friend).json() == first.json()
    assert ids(friend, "/me/invitations") == [match.id]
    for refused in (
        match.act(site.guest(), "POST", "/join"),
        match.act(0, "POST", "/bots"),
        invite(match, site.guest()),
    ):
        assert problem(refused) == (409, "game_full")

    assert match.act(friend, "POST", "/join").json()["invited"] == []
    assert (ids(friend, "/me/invitations"), friend.notices()) == (
        [],
        ["invited", "invitation_closed"],
    )
    assert match.read("?at=2")["invited"] == ["Friend"]
    assert problem(invite(match, friend)) == (400, "invalid")


@pytest.mark.parametrize(
    "closer", ["host", "friend", "start", "leave", "deactivate", "blocks", "is blocked"]
)
def test_it_opens_a_private_game_only_while_it_lasts(site, closer):
    match, friend = site.lobby(1, visibility="private"), site.guest()
    match.act(0, "POST", "/bots")
    invite(match, friend)
    seen = friend.get(match.path)
    assert (seen["you"], seen["invite"], ids(friend, "/games")) == (None, None, [match.id])
    assert problem(match.send(friend, "POST", "/start")) == (403, "not_seated")

    if closer == "deactivate":
        actions.set_active(friend.user["id"], False)
        actions.set_active(friend.user["id"], True)
    elif closer == "blocks":
        friend.ok("PUT", f"/me/blocks/{match.players[0].name}")
    elif closer == "is blocked":
        match.players[0].ok("PUT", f"/me/blocks/{friend.name}")
    elif closer in ("start", "leave"):
        match.send(0, "POST", f"/{closer}").raise_for_status()
    else:
        who = 0 if closer == "host" else friend
        assert match.act(who, "DELETE", f"/invitations/{friend.name}").json()["invited"] == []
    assert friend.notices() == ["invited", "invitation_closed"]
    for method, suffix in (("GET", ""), ("GET", "/events"), ("POST", "/join")):
        assert problem(match.send(friend, method, suffix)) == (404, "not_found")


def test_one_who_is_no_longer_invited_loses_the_stream(live):
    match, friend = live.lobby(1, visibility="private"), live.guest()
    invite(match, friend)
    with friend.socket(match) as socket:
        match.send(0, "DELETE", f"/invitations/{friend.name}")
        with pytest.raises(Exception, match="4404"):
            socket.until("nothing")


def test_an_invited_guest_may_be_renamed_or_sign_in(site):
    match, guest, _ = site.lobby(1), site.guest(), site.user("ana")
    invite(match, guest)
    guest.ok("PATCH", "/me", {"username": "bo"})
    assert [event["invited"] for event in match.events(1)] == [["bo"], ["bo"]]
    guest.ok("POST", "/tokens", {"username": "ana", "password": PASSWORD, "merge_guest": True})
    assert match.read()["invited"] == match.events()[-1]["invited"] == ["ana"]


def test_a_block_stops_an_invitation_either_way(site):
    match, blocker, blocked = site.lobby(1), site.guest(), site.guest()
    blocker.ok("PUT", f"/me/blocks/{match.players[0].name}")
    match.players[0].ok("PUT", f"/me/blocks/{blocked.name}")
    assert problem(invite(match, blocker)) == (403, "blocked")
    assert problem(invite(match, blocked)) == (400, "invalid")
    assert blocker.notices() == blocked.notices() == []


def test_nobody_can_be_flooded(site, settings):
    victim, lobbies = site.guest(), [site.lobby(1) for _ in range(7)]
    settings.RATE_LIMITS = True

    def pester(match):
        answer = match.send(0, "POST", "/invitations", {"username": victim.name})
        match.send(0, "DELETE", f"/invitations/{victim.name}")
        return answer.status_code

    assert [pester(lobbies[0]) for _ in range(6)] == [201] * 5 + [429]
    assert [pester(match) for match in lobbies[1:] for _ in range(5)] == [201] * 25 + [429] * 5


def test_an_unknown_name_or_a_started_game_is_refused(site):
    nobody = site.lobby(1).act(0, "POST", "/invitations", {"username": "nobody"})
    assert problem(nobody) == (404, "not_found")
    assert problem(invite(site.game(), site.guest())) == (409, "already_started")
