import json

import pytest
from websockets.exceptions import ConnectionClosed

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


def test_a_token_that_cannot_play_gets_no_invite(site):
    match = site.lobby(1, visibility="private")
    reader, player = (match.players[0].with_scopes(scope) for scope in ("read", "play"))
    for path in (match.path, f"{match.path}?at=1"):
        assert reader.get(path)["invite"] is None
        assert player.get(path)["invite"] == match.read()["invite"]


def test_a_sockets_snapshot_has_no_invite_for_a_token_that_cannot_play(live):
    match = live.lobby(1, visibility="private")
    with match.players[0].with_scopes("read").socket(match) as socket:
        assert socket.next()["game"]["invite"] is None


def test_a_removed_players_link_stops_working_under_any_name(site):
    match = site.lobby(visibility="private")
    old = match.read()["invite"]
    assert site.anonymous.send(
        "GET", f"{match.path}/events?after=2&wait=0.01&invite={old}"
    ).is_success
    new = match.send(0, "DELETE", "/seats/1").json()["invite"]
    for suffix in ("?", "/messages?", "/events?", "/events?after=3&wait=0.01&"):
        answer = site.anonymous.send("GET", f"{match.path}{suffix}invite={old}")
        assert problem(answer) == (404, "not_found")
    assert problem(match.act(site.guest(), "POST", "/join", {"invite": old})) == (404, "not_found")
    assert match.act(site.guest(), "POST", "/join", {"invite": new}).is_success


def test_a_removal_from_a_rematch_ends_the_earlier_games_invite_too(site):
    first = quick_game(site, [site.guest(), site.guest()], visibility="private")
    old = first.read()["invite"]
    [path] = {f"/games/{first.send(seat, 'POST', '/rematch').json()['id']}" for seat in (0, 1)}
    assert site.anonymous.send("GET", f"{path}?invite={old}").is_success
    first.players[0].ok("DELETE", f"{path}/seats/1")
    assert problem(site.anonymous.send("GET", f"{path}?invite={old}")) == (404, "not_found")


def test_one_who_was_removed_in_play_gets_neither_the_new_invite_nor_later_chat(site):
    match = site.game(players=3, visibility="private")
    match.send(0, "POST", "/messages", {"text": "before"})
    match.send(0, "DELETE", "/seats/2")
    match.send(0, "POST", "/messages", {"text": "after"})
    removed = match.players[2]
    assert removed.get(match.path)["invite"] is None
    said = removed.get(f"{match.path}/messages")["results"]
    assert [message["text"] for message in said] == ["", "before"]


def test_a_socket_that_was_opened_with_the_old_invite_is_closed(live):
    match = live.lobby(visibility="private")
    with live.anonymous.socket(match, f"?invite={match.read()['invite']}") as socket:
        socket.until("snapshot")
        match.send(0, "DELETE", "/seats/1")
        match.send(0, "POST", "/messages", {"text": "now that they have gone"})
        with pytest.raises(ConnectionClosed, match="4404"):
            socket.until("message")
