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
