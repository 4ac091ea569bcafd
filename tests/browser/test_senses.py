"""A table for those who see differently, or not at all."""

import re
from io import BytesIO
from itertools import combinations
from math import dist

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.notation import deck

pytestmark = pytest.mark.needs("chromium")

LISTEN = """() => {
    window.spoken = [];
    const region = document.querySelector(".narrator");
    new MutationObserver(() => spoken.push(region.textContent)).observe(region, {childList: true});
}"""


@pytest.mark.parametrize("vision", ["none", "deuteranopia", "protanopia", "tritanopia"])
def test_the_four_colours_differ_for_every_eye(visit, vision):
    visitor = visit()
    visitor.page.goto("/")
    tools = visitor.context.new_cdp_session(visitor.page)
    tools.send("Emulation.setEmulatedVisionDeficiency", {"type": vision})
    visitor.button("How to play").click()
    seen = []
    for card in ("R1", "G1", "B1", "Y1"):
        shot = visitor.page.locator(f'dialog [data-card="{card}"]').screenshot()
        picture = Image.open(BytesIO(shot)).convert("RGB")
        seen.append(picture.getpixel((picture.width - 8, picture.height - 10)))
    assert min(dist(*pair) for pair in combinations(seen, 2)) > 100, seen


def test_a_whole_round_by_the_keyboard_and_the_live_regions_alone(live, visit):
    mine = deck("R1 B9 Y7  R2 G8 B2 B3 G1 G2 Y1 Y2 R3 Y3  G10 R9 Y10 B10 R10 B1")
    rules = {"row_size": 3, "countdown_seconds": 1}
    match = live.lobby(deals=[[mine, deck("R9 G9 B9")]], rules=rules)
    ana = visit(match.players[0]).sit(match)
    page, heard = ana.page, []
    match.send(0, "POST", "/start")
    expect(page.get_by_role("application")).to_be_focused()
    expect(page.locator(".narrator")).to_contain_text("Round 1. Stack: red 2, 10 left. Row: red 1,")
    page.evaluate(LISTEN)

    def press(key):
        page.keyboard.press(key)
        heard.append(page.wait_for_function("() => spoken.shift()").json_value())
        return heard[-1]

    assert press("p") == "No pile is open. Any 1 starts one."
    assert press("2").endswith("fits nowhere yet.")
    assert press("l") == "Empty your stack before you call Ligretto."
    assert press("c").endswith("Row: red 1, blue 9, yellow 7. Open card: empty.")
    while (key := re.search(r"\b([A-Z1-5]) [a-z]+s\b", press("a"))[1]) != "L":
        press(key.lower())
        assert len(heard) < 80
    assert {"Played red 1. Row 1: empty. Stack: red 2, 10 left.", "yellow 10"} <= set(heard)
    assert press("p") == "4 piles: blue 3, green 2, red 3, yellow 3."
    press("l")
    expect(page.get_by_role("group", name="You win round 1!")).to_be_focused()
    page.wait_for_function("() => !document.querySelector('.sheet [inert]')")
    while page.evaluate("document.activeElement.textContent") != "OK, next round":
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    ana.sees("Waiting for the others")
