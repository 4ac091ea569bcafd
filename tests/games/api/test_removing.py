import pytest

from games.actions import staff
from games.models import Seat
from tests.support.players import problem


def test_a_removal_that_names_its_player_can_be_sent_twice(site):
    match = site.lobby(3)
    path = f"/seats/1?username={match.players[1].name.upper()}"
    assert len(match.act(0, "DELETE", path).json()["seats"]) == 2
    assert problem(match.act(0, "DELETE", path)) == (409, "seat_changed")


@pytest.mark.parametrize("visibility", ["public", "private"])
@pytest.mark.parametrize("by", ["host", "staff"])
def test_a_removed_player_is_told_and_comes_back_only_if_invited(site, visibility, by):
    match = site.lobby(visibility=visibility)
    removed = match.players[1]
    if by == "host":
        match.act(0, "DELETE", "/seats/1")
    else:
        staff.remove_player(match.id, Seat.objects.get(number=1).pk)
    assert (match.events()[-1]["removed"], removed.notices()) == (True, ["removed"])
    code = {"invite": match.read()["invite"]}
    assert problem(match.act(removed, "POST", "/join", code)) == (403, "removed")

    match.act(0, "POST", "/invitations", {"username": removed.name})
    for step in ("/join", "/leave", "/join"):
        assert match.act(removed, "POST", step, code if step == "/join" else None).is_success
    assert "removed" not in match.events()[-2]


def test_signing_in_is_no_way_back(site):
    match, ana = site.lobby(), site.user("ana")
    match.act(0, "DELETE", "/seats/1")
    match.players[1].sign_in_as(ana)
    assert problem(match.act(ana, "POST", "/join")) == (403, "removed")


def test_only_a_private_games_host_removes_a_seat_in_play(site):
    assert problem(site.game(players=3).act(0, "DELETE", "/seats/2")) == (409, "already_started")
    match = site.game(players=3, visibility="private", rules={"goal": {"rounds": 1}})
    first, again = (match.act(0, "DELETE", "/seats/2").json() for _ in range(2))
    assert first == again and first["seats"][2]["left"]
    assert problem(match.move(2, "flip")) == (403, "not_seated")

    match.abort()
    rematch = match.act(0, "POST", "/rematch").json()
    code = {"invite": match.read()["invite"]}
    joining = match.players[2].send("POST", f"/games/{rematch['id']}/join", code)
    assert problem(joining) == (403, "removed")


def test_one_who_came_back_as_a_guest_loses_that_seat_by_signing_in(site):
    ana, guest = site.user("ana"), site.guest()
    match = site.lobby([site.guest(), ana])
    match.act(0, "DELETE", "/seats/1")
    match.act(guest, "POST", "/join")
    guest.sign_in_as(ana)
    assert len(match.read()["seats"]) == 1
