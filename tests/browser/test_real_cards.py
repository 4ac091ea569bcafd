"""Keeping score on phones."""

import re
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.club import Club
from tests.support.evening import Evening
from tests.support.sheets import Sheet

pytestmark = pytest.mark.needs("chromium")


def scanned(visitor):
    """The link in the QR code that this visitor shows."""
    code = visitor.page.get_by_role("img", name="QR code")
    expect(code).not_to_have_js_property("naturalWidth", 0)
    return parse_qs(urlsplit(code.get_attribute("src")).query)["link"][0]


def enter(visitor, keys, round=None):
    """Taps the first field, types on without another tap, and saves."""
    if round:
        expect(visitor.page.locator(".counting h2")).to_have_text(f"Round {round}")
    visitor.page.locator(".counting input").first.tap()
    visitor.page.keyboard.type(keys)
    visitor.page.locator(".counting").get_by_role("button", name="Save").tap()


def expect_totals(visitor, *totals):
    expect(visitor.page.locator(".real-cards td b")).to_have_text(list(totals))


def forgive(visitor, words):
    visitor.errors[:] = [each for each in visitor.errors if not re.search(words, each)]


def test_four_phones_keep_one_sheet_through_a_slip_a_correction_and_a_lost_signal(live, visit):
    members = [live.guest(name) for name in ("Anke", "Bodo", "Cleo")]
    club = Club(members, rules={"goal": {"rounds": 3}})
    names = [*(each.name for each in members), club.add("Omi").name]
    anke, bodo, cleo, omi = phones = [visit(each, **PHONE) for each in (*members, None)]
    anke.page.goto(club.path)
    anke.button("Keep score with real cards").tap()
    for name in names:
        anke.page.get_by_role("checkbox", name=name).check()
    anke.button("Start keeping score").tap()
    link = scanned(anke)
    anke.button("Enter only my own").tap()
    anke.button(names[0]).tap()
    for phone in phones[1:]:
        phone.page.goto(link)
    omi.button(names[3]).tap()

    enter(anke, "194", round=1)
    omi.sees(f"Still counting: {names[1]}, {names[2]}, and {names[3]}")
    enter(bodo, "389")
    bodo.sees(f"{names[1]} cannot have 47 cards. A deck has 40.")
    bodo.page.locator(".counting input").first.fill("8")
    expect(bodo.page.locator(".counting output")).to_have_text("\u221210")
    bodo.button("Save").tap()
    enter(cleo, "320")
    cleo.sees("laid 32 cards, which is a great many. Is that right?")
    cleo.button("Yes, save it").tap()
    enter(omi, "75")
    expect_totals(omi, "32", "11", "\u22123", "\u221210")

    # Cleo meant 23. Bodo is typing his next score meanwhile.
    bodo.page.locator(".counting input").first.fill("14")
    cleo.button("Correct round 1").tap()
    cleo.page.get_by_role("dialog").get_by_label(f"{names[2]}: cards in the centre").fill("23")
    cleo.page.get_by_role("dialog").get_by_role("button", name="Save").tap()
    expect_totals(bodo, "23", "11", "\u22123", "\u221210")
    bodo.page.locator(".counting input").last.fill("0")
    bodo.button("Save").tap()

    omi.context.set_offline(True)
    enter(omi, "123", round=2)
    omi.sees("Not sent yet.")
    enter(omi, "250", round=3)
    enter(anke, "66", round=2)
    omi.context.set_offline(False)
    omi.sees("Round 3 of")  # Cleo has yet to count round 2
    omi.page.reload()
    enter(cleo, "94", round=2)
    for phone, keys in ((anke, "152"), (bodo, "103"), (cleo, "57")):
        enter(phone, keys, round=3)
    expect_totals(omi, "28", "16", "15", "8")
    expect(omi.page.locator(".unsent")).to_have_count(0)

    anke.button("Finish the game").tap()
    bodo.sees(f"{names[3]} wins")
    on_paper = [(names[3], 1, 28), (names[0], 2 / 3, 16), (names[2], 1 / 3, 15), (names[1], 0, 8)]
    assert club.rows("/standings", "username", "score", "points") == on_paper
    bodo.button("Play again with the same people").tap()
    enter(omi, "100", round=1)
    anke.sees(f"Still counting: {names[0]}, {names[1]}, and {names[2]}")
    forgive(omi, "DISCONNECTED|409|WebSocket")


def test_a_guest_keeps_score_for_twelve_with_names_that_stay_text(visit):
    guest, names = visit(**PHONE), ["<b>Oma", *(f"Enkelkind Nummer {n}" for n in range(11))]
    guest.page.goto("/")
    guest.button("Keep score with real cards").tap()
    guest.page.get_by_label("Player 1", exact=True).tap()
    guest.page.keyboard.type("\n".join(names))
    guest.button("Start keeping score").tap()
    enter(guest, "120" + "94" * 10 + "3\n8", round=1)
    guest.sees("<b>Oma leads. 87 points to go.")
    expect(guest.page.locator(".chart polyline")).to_have_count(12)
    assert guest.page.evaluate("document.documentElement.scrollWidth") == 360

    guest.page.get_by_text("More", exact=True).tap()
    guest.button("Names, and who has left").tap()
    guest.page.get_by_role("group", name="<b>Oma").get_by_label("Has left").check()
    guest.page.get_by_role("dialog").get_by_role("button", name="Save").tap()
    expect(guest.page.locator(".counting input")).to_have_count(22)
    guest.page.goto("/")
    guest.sees("Go on keeping score")


def test_a_score_whose_answer_was_lost_does_not_undo_a_later_correction(live, visit):
    sheet, phone = Sheet(live.guest()), visit(live.guest(), **PHONE)
    phone.page.goto(f"{sheet.path}?invite={sheet.invite}")
    phone.button("Oma").tap()
    phone.page.route("**/rounds/1?*", lambda route: (route.fetch(), route.abort()))
    enter(phone, "194")
    phone.sees("Not sent yet.")
    sheet.enter(1, (18, 4), (10, 0))
    phone.page.unroute_all(behavior="wait")
    expect(phone.page.locator(".unsent")).to_have_count(0)
    assert sheet.column("total") == [10, 10]
    expect_totals(phone, "10", "10")
    forgive(phone, "ERR_FAILED")


def test_an_organiser_names_the_evening_and_hands_oma_her_row(live, visit):
    club = Club([live.guest()])
    organiser = visit(club.organiser, locale="en-GB", timezone_id="Asia/Tokyo")
    organiser.page.goto(club.path)
    organiser.page.get_by_text("For organisers").click()
    organiser.button("Weekly evening").click()
    organiser.page.get_by_label("Time zone").select_option("Asia/Dubai")
    organiser.button("Save").click()
    organiser.sees(re.compile(r"Next evening: Fri.*1:00 GMT\+9"))
    with organiser.page.expect_download() as saved:
        organiser.button("Add to my calendar").click()
    assert "TZID=Asia/Dubai" in saved.value.path().read_text()

    organiser.button("Members").click()
    organiser.page.get_by_label("Add someone who has no phone").fill("Uroma")
    organiser.button("Add").click()
    organiser.button("Link for their phone").click()
    oma = visit(**PHONE)
    oma.page.goto(scanned(organiser))
    oma.button("I am Uroma").tap()
    expect(oma.page.locator("tr[aria-current]")).to_contain_text("Uroma")
    assert club.rows("/members", "username", "has_device")[1:] == [("Uroma", True)]


def test_a_tournament_is_run_again_with_one_press(live, visit):
    evening = Evening(live, 2, live.guest(), visibility="private")
    evening.organiser.ok("DELETE", evening.path)
    organiser, player = visit(evening.organiser), visit(evening.players[0])
    for each in (organiser, player):
        each.page.goto(evening.path)
    organiser.button("Run it again").click()
    player.page.get_by_role("link", name="To the next tournament").click()
    player.button("Enter").click()
    organiser.sees("Open to enter · 1 player")
    organiser.button("QR code").click()
    assert scanned(organiser) == player.page.url
