from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import InvalidStatus

from games.actions import notices
from games.models import Notice
from tests.support.rows import advisory_lock_held, held
from tests.support.services import eventually


def invite(site, player):
    match = site.lobby(1)
    match.send(0, "POST", "/invitations", {"username": player.name}).raise_for_status()
    return match


def test_a_game_tells_its_players_of_its_start_and_its_end(site, clock):
    match = site.game(players=3, rules={"goal": {"rounds": 1}, "countdown_seconds": 3})
    clock.advance(3)
    match.act(2, "POST", "/leave")
    match.abort()
    page = match.players[0].get("/me/events")
    assert [(each["seq"], each["type"], each["game"]) for each in page["events"]] == [
        (1, "game_starting", match.id),
        (2, "game_started", match.id),
        (3, "game_ended", match.id),
    ]
    assert match.players[0].get("/me/events?after=1&limit=1") == {
        **page,
        "events": page["events"][1:2],
    }
    assert match.players[2].notices() == ["game_starting", "game_started"]


def test_they_are_kept_for_a_week_and_numbers_are_not_used_again(site, clock):
    me = site.guest()
    invite(site, me)
    notices.deliver()
    for days, kept in ((6, 1), (2, 0)):
        clock.be_down_for(days=days)
        notices.tidy_up()
        assert Notice.objects.count() == kept
    invite(site, me)
    assert [each["seq"] for each in me.get("/me/events")["events"]] == [2]


@pytest.mark.needs("postgresql")
def test_a_game_does_not_wait_for_the_numbering_and_only_one_process_numbers(site):
    match = site.lobby()
    with held("LOCK TABLE games_mailbox, games_notice IN EXCLUSIVE MODE"):
        assert match.send(0, "POST", "/start").is_success
    with advisory_lock_held("notices"):
        assert match.players[0].notices() == []
    assert match.players[0].notices() == ["game_started"]


def test_the_stream_sends_each_once_in_order_and_resumes(live):
    me = live.guest()
    invite(live, me)
    assert me.notices() == ["invited"]
    with me.stream("/me") as socket, ThreadPoolExecutor(6) as hosts:
        assert socket.next() == {"type": "heartbeat", "seq": 1}
        games = {match.id for match in hosts.map(lambda _: invite(live, me), range(12))}
        heard = socket.events_through(13)
        socket.send({"id": "p", "type": "ping"})
        assert socket.until("pong")["id"] == "p"
        socket.send({"id": "m", "round": 1, "move": {"type": "flip"}})
        assert socket.until("refused")["code"] == "invalid"
    assert [each["seq"] for each in heard] == list(range(2, 14))
    assert {each["game"] for each in heard} == games
    with me.stream("/me", "?after=5") as socket:
        assert socket.events_through(13) == heard[4:]


def test_a_stream_passes_over_notices_that_are_no_longer_kept(live, server):
    me = live.guest()
    invite(live, me)
    # Not waited for through the API: a reader would leave a copy in the server's memory.
    mine = f"Notice.objects.filter(user_id={me.user['id']})"
    erase = f"from games.models import Notice; assert {mine}.delete()[0] == 1"
    eventually(lambda: server.run("shell", "-c", erase).returncode == 0)
    with me.stream("/me", "?after=0") as socket:
        invite(live, me)
        assert socket.until("invited")["seq"] == 2


def test_a_long_poll_answers_with_the_next_notice(live):
    me = live.guest()
    assert me.get("/me/events?wait=0.1") == {"events": [], "seq": 0}
    with ThreadPoolExecutor(1) as poller:
        polled = poller.submit(me.get, "/me/events?wait=30")
        match = invite(live, me)
        assert polled.result()["events"][0]["game"] == match.id


def test_the_stream_needs_a_live_token_and_a_cursor_that_was_reached(live):
    me = live.guest()
    for player, query, status in ((live.anonymous, "", 401), (me, "?after=1", 400)):
        with pytest.raises(InvalidStatus, match=str(status)):
            player.stream("/me", query)
    with me.stream("/me") as socket:
        me.ok("DELETE", "/me")
        with pytest.raises(Exception, match="4401"):
            socket.until("nothing")
