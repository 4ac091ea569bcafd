import re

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

    visitor.button("Register").click()
    visitor.page.get_by_label("Username").fill("newcomer")
    visitor.page.get_by_label("Password").fill(PASSWORD)
    visitor.button("Create account").click()
    visitor.page.get_by_role("link", name="newcomer", exact=True).click()
    visitor.page.get_by_role("link", name="In play").click()
    visitor.button("Leave").click()
    visitor.button("Leave the game").click()
    visitor.sees("Cancelled")


@pytest.mark.parametrize("preset", PRESETS)
def test_a_private_game_is_made_with_its_preset_and_joined_by_its_link(live, visit, preset):
    player = live.guest()
    host, friend = visit(player), visit()
    host.page.goto("/")
    host.button("Play with friends").click()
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
    standard_table = PRESETS[preset]._replace(countdown_seconds=3, level_ms=150)
    assert (game["visibility"], game["rules"]) == ("private", standard_table.as_json())
    assert game["pauses"] == 3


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


def test_an_unknown_address_gets_a_proper_page(visit):
    visitor = visit()
    assert visitor.page.goto("/nowhere/at/all").status == 404
    visitor.page.get_by_role("link", name="Back to the lobby").click()
    visitor.sees("No turns")
    visitor.errors.clear()


def test_a_private_lobby_says_so_its_address_is_its_link_and_leaving_ends_at_home(live, visit):
    match = live.lobby(visibility="private", rules={"row_building": True, "max_players": 5})
    player, friend = visit(match.players[1]).sit(match), visit()
    for words in ("Private:", "build on row cards", "Up to 5 players"):
        player.sees(words)
    friend.page.goto(player.page.url)
    expect(friend.button("Join")).to_be_visible()
    player.button("Leave").click()
    player.sees("Play with friends")
    player.errors.clear()


def test_the_form_keeps_what_was_chosen_and_shows_a_bad_value(visit):
    visitor = visit()
    field = lambda name: visitor.page.locator(f"[name={name}]")  # noqa: E731
    visitor.page.goto("/")
    visitor.button("Play with friends").click()
    field("goal").select_option("rounds")
    visitor.page.get_by_text("More options").click()
    field("shuffle_on_pickup").check()
    field("preset").select_option("online")
    values = [field(name).input_value() for name in ("goal", "target", "hand_step")]
    assert values == ["rounds", "5", "1"] and field("shuffle_on_pickup").is_checked()

    field("max_players").fill("99")
    visitor.page.get_by_text("More options").click()
    visitor.button("Create").click()
    expect(field("max_players")).to_be_focused()


def test_the_link_follows_a_removal_and_the_chat_says_who_can_read_it(live, visit):
    match = live.lobby(visibility="private")
    host = visit(match.players[0]).sit(match)
    host.sees("Anyone with the link can read this until the game ends.")
    new = match.send(0, "DELETE", "/seats/1").json()["invite"]
    expect(host.page).to_have_url(re.compile(new))
