"""Taking a seat happens in place: a reload would undo whatever the player did next."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import Line
from tests.support.players import RIVALS
from tests.support.services import eventually

pytestmark = pytest.mark.needs("chromium")


@pytest.mark.parametrize("has_token", [True, False], ids=["signed-in", "new-guest"])
def test_a_late_answer_to_join_keeps_what_was_typed_and_the_seat_plays(live, visit, has_token):
    match = live.lobby(1, deals=[RIVALS], rules={"row_size": 3})
    bo, held = visit(live.guest() if has_token else None).sit(match), []
    bo.page.route("**/join", lambda route: held.append((route, route.fetch())))
    bo.button("Join").click()
    expect(bo.button("Leave")).to_be_visible()
    bo.page.get_by_label("Message", exact=True).fill("good luck")
    [(route, answer)] = eventually(lambda: bo.page.title() and held)
    route.fulfill(response=answer)

    match.send(0, "POST", "/start")
    bo.wait_for_socket()
    bo.own("G1").click()
    eventually(lambda: match.read()["round"]["piles"])
    expect(bo.page.get_by_label("Message", exact=True)).to_have_value("good luck")
    expect(bo.page.locator("header .me")).to_have_text(match.read()["seats"][1]["username"])


def test_a_new_guest_hears_of_invitations_and_their_unanswered_move_outlasts_a_reload(live, visit):
    match = live.lobby(1, deals=[RIVALS], rules={"row_size": 3})
    bo = visit()
    line = Line(bo)
    with bo.page.expect_response("**/me/invitations"):
        bo.sit(match).button("Join").click()
    expect(bo.button("Leave")).to_be_visible()
    name = match.read()["seats"][1]["username"]
    live.lobby(1, name="Next door").send(0, "POST", "/invitations", {"username": name})
    bo.sees("You are invited to Next door")

    match.send(0, "POST", "/start")
    expect(bo.own("G1")).to_be_visible()
    line.is_silent = True
    bo.own("G1").click()
    bo.sees("Not confirmed: green 1")
    line.is_silent = False
    bo.page.reload()
    eventually(lambda: bo.page.title() and match.read()["round"]["piles"])


def test_one_invited_by_name_gets_the_link_and_a_double_click_does_not_leave(live, visit):
    match, friend = live.lobby(1, visibility="private"), live.guest()
    match.send(0, "POST", "/invitations", {"username": friend.name})
    bo, asked = visit(friend).sit(match), []
    bo.page.on("request", lambda request: asked.append(request.url))
    bo.button("Join").click()
    link = f"{bo.page.url.partition('?')[0]}?invite={match.players[0].get(match.path)['invite']}"
    expect(bo.page.get_by_label("Link to share")).to_have_value(link)
    expect(bo.page).to_have_url(link)

    bo.button("Leave").hover()
    bo.page.mouse.down(click_count=2)
    bo.page.mouse.up(click_count=2)
    bo.page.get_by_label("Message", exact=True).fill("still here")
    bo.button("Send").click()
    expect(bo.page.get_by_role("log")).to_contain_text("still here")
    assert [url for url in asked if "/leave" in url] == []
