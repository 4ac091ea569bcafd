import json

import pytest

from accounts.models import User
from games.models import Event
from tests.support.players import problem


def test_chat_is_kept_as_it_was_typed(site):
    match, text = site.lobby([site.guest("ana")]), " <b>'; DROP--\n🂡 "
    message = match.act(0, "POST", "/messages", {"text": text}).json()
    assert (message["seat"], message["username"], message["text"]) == (0, "ana", text)
    assert match.events()[-1] == message
    assert problem(match.act(site.guest(), "POST", "/messages", {"text": "hi"})) == (
        403,
        "not_seated",
    )


@pytest.mark.parametrize("text", ["", " \n", "x" * 501, "\0", 7, None], ids=lambda t: repr(t)[:9])
def test_a_bad_message_is_invalid(site, text):
    assert problem(site.lobby(1).act(0, "POST", "/messages", {"text": text})) == (400, "invalid")


def test_staff_hide_a_message(site, client):
    match = site.lobby()
    rude = match.act(0, "POST", "/messages", {"text": "something rude"}).json()
    client.force_login(User.objects.create_superuser("root"))
    assert "something rude" in client.get("/admin/games/message/?q=rude").text
    chosen = {"_selected_action": Event.objects.get(type="message").pk}
    client.post("/admin/games/message/", {"action": "hide", "confirmed": "yes", **chosen})
    message, notice = match.events()[-2:]
    assert message == {**rude, "text": "", "hidden": True}
    assert (notice["type"], notice["message"]) == ("message_hidden", rude["seq"])


def test_a_deleted_players_chat_is_erased_even_where_they_have_no_seat(site):
    match = site.lobby([site.guest(), site.guest("Zenobia")])
    match.act(1, "POST", "/messages", {"text": "I am Zenobia"})
    match.act(1, "POST", "/leave")
    match.players[1].ok("DELETE", "/me")
    assert "Zenobia" not in json.dumps(match.events()) + str(list(Event.objects.values()))


def test_live_clients_are_told_to_hide_a_deleted_players_chat(site):
    match = site.game(players=3)
    said = match.act(2, "POST", "/messages", {"text": "hello"}).json()
    match.players[2].ok("DELETE", "/me")
    assert [event["message"] for event in match.events() if "message" in event] == [said["seq"]]


def words_read_by(reader, match):
    """By each route that carries messages."""
    pages = [reader.get(f"{match.path}/messages")["results"]]
    pages += [reader.get(f"{match.path}/events?{query}")["events"] for query in ("", "wait=0.01")]
    return {(each["text"], "hidden" in each) for page in pages for each in page if "text" in each}


def test_once_a_game_is_over_only_its_players_read_its_chat(site):
    match = site.game(players=3, rules={"goal": {"rounds": 1}})
    keeper = site.user("keeper")
    User.objects.filter(username="keeper").update(is_staff=True)
    match.act(0, "POST", "/messages", {"text": "my address"})
    match.act(2, "POST", "/leave")
    assert words_read_by(site.anonymous, match) == {("my address", False)}
    match.abort()
    for reader in match.players:
        assert words_read_by(reader, match) == {("my address", False)}
    for reader in (site.anonymous, site.guest(), keeper, keeper.with_scopes("read")):
        assert words_read_by(reader, match) == {("", True)}
    assert "my address" not in json.dumps([match.read("/record"), match.read("?at=5")])


def test_a_watchers_socket_and_poll_get_no_words_after_the_end(live):
    match = live.game(rules={"goal": {"rounds": 1}})
    with live.anonymous.socket(match) as watcher, match.players[1].socket(match) as player:
        match.send(0, "POST", "/messages", {"text": "during"})
        assert watcher.until("message")["text"] == player.until("message")["text"] == "during"
        match.abort()
        said = match.send(0, "POST", "/messages", {"text": "after"}).json()
        assert (watcher.until("message")["text"], player.until("message")["text"]) == ("", "after")
        [polled] = match.read(f"/events?after={said['seq'] - 1}&wait=5")["events"]
        assert polled == {**said, "text": "", "hidden": True}
    with live.anonymous.socket(match, "?after=0") as latecomer:
        assert latecomer.until("message")["text"] == ""
