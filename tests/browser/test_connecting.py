"""The example app, on an origin of its own."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from tests.support.players import PASSWORD
from tests.support.server import ROOT

pytestmark = pytest.mark.needs("chromium")


@pytest.fixture
def connect(server):
    files = partial(SimpleHTTPRequestHandler, directory=ROOT / "examples")
    with ThreadingHTTPServer(("127.0.0.1", 0), files) as app:
        threading.Thread(target=app.serve_forever).start()

        def press_connect(visitor):
            visitor.page.goto(f"http://127.0.0.1:{app.server_port}/connect.html")
            visitor.page.get_by_label("Server").fill(server.url)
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
    with visitor.page.expect_response("**/moves") as moved:
        visitor.button("flip").dispatch_event("click")
    assert moved.value.json()["seat"] == game["you"]
    visitor.page.goto("/account")
    expect(visitor.button("Revoke 127.0.0.1")).to_have_count(1)


def test_a_visitor_can_deny_it_or_go_on_as_a_guest(visit, connect):
    visitor = visit()
    connect(visitor)
    visitor.button("Deny").click()
    visitor.sees("Not connected: access_denied")
    connect(visitor)
    visitor.page.get_by_label("Your name").fill("Passer")
    visitor.button("Allow, as a new guest").click()
    visitor.sees("Passer has 10 cards")
