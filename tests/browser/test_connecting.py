"""The example app, on an origin of its own."""

import re
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from tests.support.delay import at_a_distance
from tests.support.players import PASSWORD, Match, Player
from tests.support.server import ROOT
from tests.support.services import eventually

pytestmark = pytest.mark.needs("chromium")


@pytest.fixture
def connect(server):
    files = partial(SimpleHTTPRequestHandler, directory=ROOT / "examples")
    with ThreadingHTTPServer(("127.0.0.1", 0), files) as app:
        threading.Thread(target=app.serve_forever).start()

        def press_connect(visitor, url=server.url):
            visitor.page.goto(f"http://127.0.0.1:{app.server_port}/connect.html")
            visitor.page.get_by_label("Server").fill(url)
            visitor.button("Connect").click()
            visitor.sees("Play as you")

        yield press_connect
        app.shutdown()


def test_a_visitor_signs_in_on_the_way_and_the_app_plays_for_them(live, visit, connect):
    me, visitor = live.user("connected"), visit()
    connect(visitor)
    visitor.button("Sign in first").click()
    visitor.page.get_by_label("Username").fill(me.name)
    visitor.page.get_by_label("Password").fill(PASSWORD)
    visitor.page.keyboard.press("Enter")
    visitor.sees("127.0.0.1 wants to connect to connected")
    visitor.button("Allow").dblclick()
    visitor.sees("connected has 10 cards in the stack")
    [game] = me.get("/me/games")["results"]
    visitor.button("Turn up a card").click()
    eventually(lambda: me.get(f"/games/{game['id']}")["round"]["cards"][0]["discard_count"])
    visitor.page.goto("/account")
    expect(visitor.button("Revoke 127.0.0.1")).to_have_count(1)


def test_a_visitor_can_deny_it_or_go_on_as_a_guest(visit, connect):
    visitor = visit()
    connect(visitor)
    visitor.button("Deny").click()
    visitor.sees("The player said no.")
    connect(visitor)
    visitor.page.get_by_label("Your name").fill("Passer")
    visitor.button("Allow, as a new guest").click()
    visitor.sees("Passer has 10 cards")


def test_the_example_plays_a_match_over_a_slow_link_and_through_a_reload(
    live, server, visit, connect
):
    visitor = visit()
    with at_a_distance(server.port, 150) as far:
        connect(visitor, far.url)
        visitor.button("Allow, as a new guest").click()
        for number in (1, 2):
            visitor.button("Turn up a card").click(click_count=5)
            me = Player(live, token=visitor.page.evaluate("sessionStorage.token"))
            match = Match(visitor.page.url.rpartition("#")[2], [me])
            eventually(lambda m=match: m.read()["round"]["cards"][0]["discard_count"] == 5)
            while not match.read()["round"]["cards"][0]["played"]:
                visitor.page.locator("#own :enabled, #go").first.dispatch_event("click")
                visitor.page.wait_for_timeout(200)
            visitor.page.reload()
            match.send(0, "POST", f"/rounds/{number}/abort-vote")
            visitor.button("Next round" if number == 1 else re.compile("won. Play again")).click()
        visitor.sees("Get ready")
        visitor.page.close()
    assert match.read()["status"] == "finished"


def test_the_consent_page_in_a_popup_keeps_its_opener(server, visit, connect):
    connect(visitor := visit())
    asked, app = visitor.page.url, visitor.page.go_back().url
    with visitor.page.expect_popup() as opened:
        visitor.page.evaluate("(url) => void open(url)", asked)
    opened.value.get_by_role("button", name="Deny").click()
    opened.value.wait_for_url(f"{app}*")
    assert opened.value.evaluate("opener?.location.href") == app
