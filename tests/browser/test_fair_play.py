import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE

pytestmark = pytest.mark.needs("chromium")


def test_a_table_shows_who_is_there_counts_down_and_says_what_it_did_to_ratings(live, visit):
    rules = {"countdown_seconds": 3, "level_ms": 150, "goal": {"rounds": 1}, "hand_step": 1}
    match = live.lobby([live.user("fair-ana"), live.user("fair-bo")], rules=rules)
    host, other = visit(match.players[0]).sit(match), visit(match.players[1], **PHONE).sit(match)
    visit().sit(match)
    host.sees("This game is rated.")
    host.sees("1 watcher")
    delays = host.page.locator(".seats .connection")
    expect(delays).to_have_text([re.compile(r"\d+ ms")] * 2)
    other.page.goto("/")
    expect(delays.last).to_have_text("away")
    other.sit(match)

    host.button("Start").click()
    expect(other.page.get_by_role("timer")).to_have_text(re.compile("[123]"))
    expect(other.page.locator(".bar button.stack")).to_be_visible()
    expect(other.page.get_by_role("timer")).to_be_hidden()

    match.play_out()
    host.sees("New ratings: fair-ana")
    host.page.goto("/users/fair-ana")
    host.sees("Provisional rating")
    expect(host.page.locator("main svg")).to_be_visible()


def test_a_lobby_and_a_profile_say_why_a_game_does_not_count(live, visit):
    match = live.lobby(rules={"goal": {"rounds": 1}}, rated=False)
    visitor = visit(match.players[0]).sit(match)
    visitor.sees("Not rated: a casual game.")
    match.send(0, "POST", "/start")
    match.abort()
    visitor.page.goto(f"/users/{match.players[0].user['username']}")
    visitor.sees("Not rated: a casual game.")
