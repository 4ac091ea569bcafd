"""The score sheet, the screen reader, lists and announcements say what is so, where it is seen."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, phone
from tests.support.evening import Evening
from tests.support.notation import deck
from tests.support.players import RIVALS, SPRINTER

pytestmark = pytest.mark.needs("chromium")


def test_the_sheet_shows_saved_stacks_and_suggests_none_after_two_cards(live, visit):
    quick, slow = live.game([SPRINTER, RIVALS[0]]), live.game(RIVALS)
    quick.sprint(0)
    quick.send(0, "PATCH", "/seats/1", {"stack_size": 8})
    host = visit(quick.players[0]).sit(quick)
    host.sees(re.compile(r"Next stacks: \S+ 10, \S+ 8\. Stacks for a closer game"))
    slow.play(0, "play R1", "play R2")
    slow.abort()
    host = visit(slow.players[0]).sit(slow)
    expect(host.button("Handicaps")).to_be_visible()
    expect(host.button("Use these")).to_have_count(0)


def test_of_twelve_rows_ones_own_and_the_headings_stay_in_sight(live, visit):
    match = live.game(players=12)
    match.abort()
    last = visit(match.players[11], **PHONE).sit(match)
    for top in (0, 1000):
        last.page.locator(".scrolls").evaluate(f"(it) => it.scrollTo(0, {top})")
        for part in ("th", "[aria-current] td"):
            expect(last.page.locator(f".sheet {part}").first).to_be_in_viewport(ratio=0.9)


def test_the_sheet_says_why_a_game_ended_early_and_the_chat_makes_way(live, server, visit):
    won, cancelled = live.game(rules={"idle_seconds": 1}), live.game()
    ana = visit(won.players[0], **PHONE).sit(won)
    ana.sees("Time ran out")
    won.send(1, "POST", "/leave")
    ana.sees("Everyone else left, or stayed away.")
    bo = visit(cancelled.players[0], **PHONE).sit(cancelled)
    bo.button("Chat").tap()
    server.python(f"from games.actions import staff; staff.cancel({cancelled.id!r})")
    bo.sees("Staff cancelled this game.")
    expect(bo.page.locator(".side")).to_be_hidden()


def test_a_screen_reader_hears_the_others_and_what_a_move_uncovered(live, visit):
    cards = deck("R9 G9 B9  Y2 Y3 Y4 Y5 Y6 Y7 Y8 Y9 Y10 G10  B1 G1")
    match = live.game([cards, RIVALS[0]], rules={"hand_step": 1, "idle_seconds": 30}, pauses=1)
    ana = visit(match.players[0]).sit(match)
    news, other = ana.page.locator(".news"), match.players[1].name
    expect(news).to_contain_text("unless a card is played")
    match.play(0, "flip", "flip", "play G1")
    expect(ana.page.locator(".narrator")).to_contain_text("Played green 1. Open card: blue 1.")
    match.send(1, "POST", "/pause")
    match.send(1, "POST", "/rounds/1/abort-vote")
    expect(news).to_have_text(f"{other} asks to end the round.")
    ana.button("End round").click()
    match.send(0, "PATCH", "/seats/1", {"stack_size": 8})
    expect(news).to_have_text(f"{other} gets a stack of 8.")
    expect(ana.page.locator(".sheet [inert]")).to_have_count(0)
    ana.button("OK, next round").press("Enter")
    ana.sees("Waiting for the others")
    expect(ana.page.locator(".overlay")).to_be_focused()


def test_another_preset_keeps_what_the_host_chose(live, visit):
    match = live.lobby(1, rules={"goal": {"rounds": 7}, "row_building": True})
    host = visit(match.players[0]).sit(match)
    host.button("Change the rules").click()
    host.page.locator("[name=preset]").select_option("online")
    host.button("Save").click()
    host.sees("The host changed the rules")
    rules = match.read()["rules"]
    assert (rules["goal"], rules["row_building"], rules["hand_step"]) == ({"rounds": 7}, True, 1)


def test_a_paced_move_raises_no_alarm_and_a_banner_covers_no_pile(live, visit):
    match = live.game(RIVALS, rules={"pace_ms": 1500})
    ana = visit(match.players[0], **phone(640, 320)).sit(match)
    ana.page.evaluate(
        "new MutationObserver(() => { top.warned = true }).observe(warning, { childList: true })"
    )
    for _ in range(3):
        ana.spot("hand").tap()
    expect(ana.spot("discard")).to_have_attribute("aria-label", re.compile(r"\d, 9 in all"))
    assert ana.page.evaluate("top.warned") is None
    ana.own("R2").tap()
    ana.sees("fits nowhere")
    banner, felt = (ana.page.locator(each).bounding_box() for each in ("#notice", ".felt"))
    assert banner["x"] >= felt["x"] + felt["width"]


def test_a_guest_and_an_account_who_search_together_meet(live, visit):
    guest, account = visit(live.guest()), visit(live.user("searching"))
    for each in (guest, account):
        each.page.goto("/")
        each.button("Find an opponent").click()
    guest.sees("Someone is waiting for a rated game")
    account.sees("Someone is waiting for a casual game")
    for each in (guest, account):
        expect(each.page).to_have_url(re.compile("/games/"))
    assert guest.page.url == account.page.url


def test_an_organiser_is_warned_of_a_timed_start_which_then_waits_for_two(live, visit):
    evening = Evening(live, 1)
    organiser = visit(evening.organiser)
    organiser.page.goto(evening.path)
    organiser.sees("After that you are its referee, and cannot enter.")
    soon = (datetime.now(UTC) + timedelta(seconds=3)).isoformat()
    evening.organiser.ok("PATCH", evening.path, {"starts_at": soon})
    organiser.sees("It starts once two players have entered")


def test_the_archive_finds_part_of_a_name_and_back_keeps_the_place(live, visit):
    me, friend = live.guest(), live.guest("Grossmutter-Hedwig")
    for other in [friend, *[live.guest()] * 21]:
        match = live.game(players=[me, other])
        match.send(1, "POST", "/leave")
    reader = visit(me, **PHONE)
    reader.page.goto("/archive")
    reader.button("Show more").tap()
    oldest = reader.page.locator(".found a").nth(21)
    oldest.tap()
    reader.sees("wins")
    reader.page.go_back()
    expect(oldest).to_be_in_viewport()
    reader.page.get_by_label("Opponent").fill("hedw")
    expect(reader.page.locator(".found li")).to_have_text([re.compile("Grossmutter-Hedwig")])


def test_an_embed_fits_a_phone_and_its_link_keeps_the_moment(live, visit):
    match = live.game()
    match.play(0, "flip", "flip", "flip")
    match.abort()
    reader = visit()
    reader.page.goto(f"{match.path}?at=5")
    reader.page.evaluate("navigator.clipboard.writeText = async (text) => { top.copied = text }; 0")
    reader.button("Embed").click()
    reader.sees("is copied")
    code = reader.page.evaluate("top.copied")
    elsewhere = visit(viewport={"width": 360, "height": 640})
    elsewhere.page.goto("/robots.txt")
    elsewhere.page.set_content(code)
    link = elsewhere.page.frame_locator("iframe").get_by_role("link", name="Open in Ligretto")
    expect(link).to_have_attribute("href", re.compile(r"at=5$"))
    assert elsewhere.page.locator("iframe").bounding_box()["width"] <= 360
    elsewhere.errors[:] = [each for each in elsewhere.errors if "404" not in each]  # a favicon


def test_a_phone_has_its_account_and_is_told_not_to_sign_in_by_address(live, visit):
    guest = visit(live.guest(), **PHONE)
    guest.page.goto("/")
    guest.page.get_by_role("link", name="Account").tap()
    guest.button("I have an account").tap()
    dialog = guest.page.get_by_role("dialog")
    dialog.get_by_label("Username").fill("ana@example.org")
    dialog.get_by_label("Password").fill("whatever it is")
    dialog.get_by_role("button", name="Sign in").tap()
    guest.sees("not your email address")
