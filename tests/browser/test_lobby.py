import pytest
from playwright.sync_api import expect

from games.engine.rules import PRESETS
from tests.support.players import PASSWORD

pytestmark = pytest.mark.needs("chromium")


def test_one_click_starts_a_game_against_bots_and_signing_up_keeps_it(visit):
    visitor = visit()
    visitor.page.goto("/")
    visitor.button("Play against bots").click()
    expect(visitor.page.locator(".opponents .seat")).to_have_count(3)

    visitor.button("Sign in").click()
    visitor.page.get_by_label("Username").fill("newcomer")
    visitor.page.get_by_label("Password").fill(PASSWORD)
    visitor.button("Create account").click()
    visitor.page.get_by_role("link", name="newcomer", exact=True).click()
    visitor.page.get_by_role("link", name="In play").click()
    visitor.page.once("dialog", lambda question: question.accept())
    visitor.button("Leave").click()
    visitor.sees("Cancelled")


@pytest.mark.parametrize("preset", PRESETS)
def test_a_private_game_is_made_with_its_preset_and_joined_by_its_link(live, visit, preset):
    player = live.guest()
    host, friend = visit(player), visit()
    host.page.goto("/")
    host.button("Create a game").click()
    host.page.locator("[name=preset]").select_option(preset)
    host.page.get_by_label("Private").check()
    host.button("Create").click()
    friend.page.goto(host.page.get_by_label("Link to share").input_value())
    friend.button("Join").click()
    host.button("Add a bot").click()
    expect(host.page.locator(".seats li")).to_have_count(3)
    host.button("Start").click()
    expect(friend.page.locator(".bar button.stack")).to_be_visible()

    [game] = player.get(f"/games?player={player.user['username']}")["results"]
    assert (game["visibility"], game["rules"]) == ("private", PRESETS[preset].as_json())


def test_names_and_chat_stay_text_under_a_strict_policy(live, visit):
    markup = "<img src=x onerror=alert(1)>"
    match = live.lobby(1, name=markup)
    match.act(0, "POST", "/messages", {"text": markup})
    visitor = visit()
    policy = visitor.page.goto(match.path).headers["content-security-policy"]
    expect(visitor.page.get_by_text(markup)).to_have_count(2)
    assert visitor.page.locator("img").count() == 0
    assert "default-src 'self'" in policy and "unsafe" not in policy


def test_an_unknown_or_private_game_gets_a_clear_page(live, visit):
    visitor = visit()
    for path in ("/games/unknown", live.lobby(visibility="private").path):
        visitor.page.goto(path)
        visitor.sees("No such game")
    visitor.errors[:] = [error for error in visitor.errors if "404" not in error]
