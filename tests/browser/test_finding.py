import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.players import Match
from tests.support.services import eventually

pytestmark = pytest.mark.needs("chromium")


def test_two_strangers_press_play_now_and_meet(visit):
    first, second = visit(**PHONE), visit()
    for visitor in (first, second):
        visitor.page.goto("/")
        visitor.button("Find an opponent").dblclick()
        if visitor is first:
            visitor.sees("Looking for an opponent")
    for visitor in (first, second):
        expect(visitor.page.locator(".bar button.stack")).to_be_visible()
    assert first.page.url == second.page.url

    first.page.goto("/")
    expect(first.page.get_by_role("link", name="Go back")).to_be_in_viewport()


@pytest.mark.parametrize("leaving", ["Cancel", "the page"])
def test_a_search_ends_with_its_dialog(live, visit, leaving):
    player = live.guest()
    visitor = visit(player)
    visitor.page.goto("/")
    with visitor.page.expect_response("**/seeks") as made:
        visitor.button("Find an opponent").click()
    path = f"/seeks/{made.value.json()['id']}"
    visitor.sees("Looking for an opponent")
    if leaving == "Cancel":
        visitor.button("Cancel").click()
    else:
        visitor.page.goto("/account")
    eventually(lambda: player.get(path)["status"] == "cancelled")


def test_a_lone_seeker_can_take_a_bot(visit):
    visitor = visit()
    visitor.page.goto("/")
    visitor.button("Find an opponent").click()
    visitor.button("Play a bot instead").click()
    visitor.sees("Bot 1")


def test_an_invitation_by_name_reaches_a_friend_on_any_page(live, visit):
    match, friend = live.lobby(1, visibility="private", name="Friday"), live.guest()
    host, invited = visit(match.players[0]).sit(match), visit(friend, **PHONE)
    invited.page.goto("/account")
    for answer in ("Decline", "Open"):
        host.page.get_by_label("Player to invite").fill(friend.name)
        host.button("Invite").click()
        host.sees("(invited)")
        invited.sees("You are invited to Friday")
        invited.page.locator(".needs-me").get_by_text(answer).click()
        if answer == "Decline":
            expect(host.page.get_by_text("(invited)")).to_be_hidden()
    invited.button("Join").click()
    expect(invited.button("Leave")).to_be_visible()

    invited.page.goto(f"/users/{friend.name}")
    invited.sees("Recent games")
    host.button("Add a bot").click()
    expect(host.page.locator(".seats li")).to_have_count(3)
    host.button("Start").click()
    invited.page.get_by_role("link", name="Go", exact=True).click()
    invited.wait_for_socket()
    host.button("Remove a player").click()
    host.button("Remove").click()
    invited.sees("You were removed")


def test_the_lobby_is_live_and_asks_for_nothing(live, visit):
    visitor, asked = visit(), []
    visitor.page.goto("/")
    visitor.page.wait_for_load_state("networkidle")
    visitor.page.on("request", lambda request: asked.append(request.url))
    match = live.lobby(1, name="Just opened", rules={"max_players": 2})
    visitor.sees("Just opened")
    assert [url for url in asked if "status=playing" not in url] == []
    match.send(0, "POST", "/bots")
    expect(visitor.page.get_by_text("Just opened")).to_be_hidden()


def test_a_double_click_removes_one_player(live, visit):
    match = live.lobby(4)
    host = visit(match.players[0]).sit(match)
    host.button(f"Remove {match.players[1].name}").hover()
    for count in (1, 2):
        host.page.mouse.down(click_count=count)
        host.page.mouse.up(click_count=count)
        expect(host.page.locator(".seats li")).to_have_count(3)
    host.button("Start").click()
    expect(host.page.locator(".opponents .seat")).to_have_count(2)


def test_old_chat_survives_a_reload_and_a_latecomer_watches_the_rematch(live, visit):
    match = live.game(visibility="private", rules={"goal": {"rounds": 1}})
    match.send(0, "POST", "/messages", {"text": "long ago"})
    with match.players[0].socket(match) as socket:
        for _ in range(1001):
            socket.move("flip")
    for seat in (0, 1):
        match.send(seat, "POST", "/rounds/1/abort-vote")
    rematch = Match(match.send(0, "POST", "/rematch").json()["id"], match.players)
    for step in ("/bots", "/start"):
        rematch.send(0, "POST", step)

    late = visit(match.players[1]).sit(match)
    late.sees("long ago")
    late.button("Join the rematch").click()
    late.sees("Watching round 1")
    late.errors[:] = [error for error in late.errors if "409" not in error]
