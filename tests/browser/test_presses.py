"""No press is lost, and none is stolen."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, middle, phone
from tests.support.notation import deck
from tests.support.players import RIVALS, SPRINTER
from tests.support.services import eventually

pytestmark = pytest.mark.needs("chromium")


def moves(match):
    return [each["move"] for each in match.read("/rounds/1/moves")["results"]]


def test_a_press_on_ok_and_the_scroll_survive_anothers_confirmation(live, visit):
    match = live.game([RIVALS[0]] * 12)
    match.abort()
    ana = visit(match.players[0], viewport={"width": 800, "height": 600}).sit(match)
    expect(ana.page.locator("tr[aria-current]")).to_contain_text(match.players[0].name)
    scores = ana.page.locator(".scrolls")
    scores.evaluate("(it) => it.scrollTop = 60")
    ana.button("OK, next round").hover()
    ana.page.mouse.down()
    match.send(1, "POST", "/rounds/1/confirm")
    expect(ana.page.get_by_role("img", name="confirmed")).to_have_count(1)
    ana.page.mouse.up()
    ana.sees("Waiting for the others")
    assert scores.evaluate("(it) => it.scrollTop") == 60


def test_a_press_on_a_list_survives_its_redrawing(live, visit):
    match = live.lobby(3)
    host = visit(match.players[0]).sit(match)
    host.button(f"Remove {match.players[1].name}").hover()
    host.page.mouse.down()
    match.send(0, "POST", "/bots")
    match.send(0, "POST", "/messages", {"text": "it has come"})
    host.sees("it has come")
    host.page.mouse.up()
    eventually(lambda: len(match.read()["seats"]) == 3)


def test_a_finger_that_is_still_tapping_does_not_confirm(live, visit):
    match = live.game([RIVALS[0], SPRINTER])
    ana = visit(match.players[0], **phone(640, 360)).stop_clock().sit(match)
    match.sprint(1)
    ok = ana.page.get_by_text("OK, next round")
    for _ in range(5):
        ana.page.touchscreen.tap(*middle(ok))
        ana.page.clock.run_for(400)
    assert match.read()["round"]["confirmed"] == []
    ana.page.clock.run_for(300)
    ana.page.touchscreen.tap(*middle(ok))
    eventually(lambda: match.read()["round"]["confirmed"])


def test_buttons_keep_their_places_and_an_abort_is_asked_for_by_name(live, visit):
    match = live.game(RIVALS)
    ana = visit(match.players[0], **PHONE).sit(match)
    before = [ana.button(name).bounding_box() for name in ("Leave", "Ligretto!")]
    match.send(1, "POST", "/rounds/1/abort-vote")
    ana.sees(f"{match.players[1].name} asks to end the round")
    ana.button("End round").tap()
    ana.sees("voted to end")
    assert [ana.button(name).bounding_box() for name in ("Leave", "Ligretto!")] == before


def test_against_bots_abort_asks_first_and_space_then_flips(live, visit):
    match = live.lobby(1, bots=["easy"], start=True)
    ana = visit(match.players[0]).sit(match)
    ana.button("End round").click()
    ana.button("Keep playing").click()
    ana.page.keyboard.press(" ")
    eventually(lambda: match.read()["round"]["cards"][0]["discard_count"])
    expect(ana.page.get_by_role("dialog")).to_have_count(0)
    ana.button("End round").click()
    ana.button("End the round").click()
    ana.sees("voted to end")


def test_a_russian_key_a_tap_that_builds_and_a_drop_on_the_felt(live, visit):
    cards = deck("R1 B7 G9  Y9 Y8 R8 B9 G2 G3 G4 G5 G6 G7  R6")
    match = live.game([cards] * 2, rules={"row_building": True, "hand_step": 1})
    ana = visit(match.players[0]).sit(match)
    ana.page.locator("body").dispatch_event("keydown", {"key": "\u0430", "code": "KeyF"})
    ana.own("R6").click()
    ana.lift("R1")
    felt = ana.page.locator(".felt").bounding_box()
    ana.page.mouse.move(felt["x"] + 30, felt["y"] + 30, steps=2)
    ana.page.mouse.up()
    eventually(lambda: [each["type"] for each in moves(match)] == ["flip", "build", "play"])


@pytest.mark.parametrize(("in_field", "typed"), [("Fielded", "/join"), ("", "/Join Worded")])
def test_join_in_the_chat_keeps_the_name(live, visit, in_field, typed):
    match = live.lobby(1)
    visitor = visit().sit(match)
    visitor.page.get_by_label("Your name").fill(in_field)
    visitor.page.get_by_label("Message", exact=True).fill(typed)
    visitor.page.keyboard.press("Enter")
    expect(visitor.page.locator(".seats").first).to_contain_text(in_field or "Worded")


def test_the_chat_on_a_slow_link_and_across_a_deal(live, visit):
    match = live.lobby()
    for number in range(30):
        match.send(1, "POST", "/messages", {"text": f"line {number}"})
    ana, held = visit(match.players[0], **PHONE).sit(match), []
    ana.page.route("**/messages", lambda route: held.append(route), times=1)
    box = ana.page.get_by_label("Message", exact=True)
    for text in ("hi", "ready?", "/Start"):
        box.press_sequentially(text)
        box.press("Enter")
    held[0].continue_()
    ana.button("Chat").tap()
    expect(ana.page.get_by_text("ready?")).to_be_in_viewport()
    assert [each["text"] for each in match.read("/messages?limit=2")["results"]] == ["ready?", "hi"]

    match.abort()
    match.confirm()
    ana.sees(re.compile("Round 2"))
    expect(box).to_be_hidden()
