import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, middle
from tests.support.notation import deck
from tests.support.players import RIVALS, SPRINTER
from tests.support.services import eventually

pytestmark = pytest.mark.needs("chromium")


def moves(match):
    return [event["move"] for event in match.events() if event["type"] == "move"]


def test_two_browsers_play_a_match_and_step_through_its_replay(live, visit):
    rules = {"row_size": 3, "goal": {"rounds": 2}}
    match = live.lobby([live.guest("Hostess")], deals=[RIVALS, [SPRINTER] * 2], rules=rules)
    ana, bo = visit(match.players[0]).sit(match), visit().sit(match)
    bo.page.get_by_label("Message", exact=True).fill("/join")
    bo.button("Send").click()
    ana.sees("guest-")
    ana.page.get_by_label("Message", exact=True).fill("/start")
    ana.button("Send").click()

    # Both lift a red 2 for one pile. The opponent's move does not interrupt the slower drag.
    ana.drag("R1", ana.spot("pile", 5))
    bo.sees_on(bo.spot("pile", 5), "pile 6: red 1")
    bo.lift("R2")
    ana.drag("R2", ana.spot("pile", 5))
    bo.sees_on(bo.spot("pile", 5), "pile 6: red 2")
    expect(bo.page.locator(".ghost")).to_be_visible()
    bo.drop(bo.spot("pile", 5))
    bo.sees(re.compile(r"Too late: Hostess got there first, by [\d.]+ (ms|seconds?)\."))
    expect(bo.own("R2")).to_be_visible()

    bo.page.reload()
    bo.wait_for_socket()
    bo.own("G1").click()
    ana.sees_on(ana.spot("pile", 0), "pile 1: green 1")
    ana.button("End round").click()
    bo.button("End round").click()
    ana.button("OK, next round").click()
    expect(bo.page.get_by_role("img", name="confirmed")).to_have_count(1)
    bo.button("OK, next round").click()

    bo.sees("Round 2 ·")
    for value in range(1, 11):
        bo.own(f"R{value}").click()
    bo.button("Ligretto!").click()
    ana.sees(re.compile(r"guest-\d+(-\d+)* wins"))
    assert len(moves(match)) == 14

    bo.button("Rematch").click()
    expect(ana.button("Join the rematch")).to_be_visible()
    ana.page.get_by_role("link", name="Replay").click()
    ana.sees_on(ana.spot("pile", 5), "pile 6: empty")
    for top in ("red 1", "red 2"):
        ana.button("Step forward").click()
        ana.sees_on(ana.spot("pile", 5), f"pile 6: {top}")
    ana.button("Step back").click()
    eventually(lambda: ana.page.evaluate("location.search") == "?at=4")
    ana.page.reload()
    ana.sees_on(ana.spot("pile", 5), "pile 6: red 1")

    ana.page.get_by_label("Round", exact=True).select_option("2")
    ana.sees("Round 2 is dealt.")
    ana.page.get_by_label("Speed").select_option("16")
    ana.button("Play").click()
    expect(ana.page.locator(".status")).to_contain_text("called Ligretto!")
    ana.page.get_by_label("Moment", exact=True).fill("3")
    ana.sees_on(ana.spot("pile", 0), "pile 1: red 3")
    with ana.page.expect_download() as download:
        ana.button("Download the record").click()
    assert download.value.suggested_filename == f"ligretto-{match.id}.json"
    ana.button("The deal").click()
    expect(ana.page.locator(".deck .card")).to_have_count(80)


def test_a_card_moves_at_once_and_a_lost_connection_doubles_no_move(live, visit):
    match = live.game(RIVALS)
    ana, sockets = visit(match.players[0]), []

    def lose_the_first_connections_answers(route):
        to_server = route.connect_to_server()
        if not sockets:
            to_server.on_message(lambda _: None)
        sockets.append(route)

    ana.page.route_web_socket(re.compile("games.*stream"), lose_the_first_connections_answers)
    ana.stop_clock().sit(match)
    ana.own("R1").click()
    ana.spot("hand").click()
    ana.sees_on(ana.spot("pile", 0), "pile 1: red 1")
    eventually(lambda: ana.page.title() and len(moves(match)) == 2)

    sockets[0].close(code=4503)
    ana.sees("Connection lost")
    ana.page.clock.resume()
    ana.wait_for_socket()
    ana.own("R2").click()
    eventually(lambda: ana.page.title() and len(moves(match)) >= 3)
    assert [move["type"] for move in moves(match)] == ["play", "flip", "play"]
    expect(ana.spot("discard")).to_have_attribute("aria-label", re.compile(r"\d, 3 in all"))


def test_the_online_rules_show_what_is_owed(live, visit):
    nine_in_the_stack = deck("R1 G1 B1  R2 R3 R4 R5 R6 R7 R8 R9 R10")
    match = live.game([nine_in_the_stack] * 2, preset="online")
    match.play(0, "play R1", *(move for n in range(2, 10) for move in (f"play R{n}", "reveal")))
    ana = visit(match.players[0]).sit(match)
    ana.own("R10").click()
    for owed in (ana.spot("pile", 0), ana.spot("stack")):
        expect(owed).to_have_class(re.compile("owed"))
        owed.click()
    eventually(lambda: [move["type"] for move in moves(match)[-2:]] == ["turn_over", "reveal"])


def test_dragging_refills_and_builds_and_so_do_keys(live, visit):
    cards = deck("R1 B7 G9  Y5 Y6 R8 B1 G2 G3 G4 G5 G6 G7  G1 R5")
    match = live.game([cards] * 2, rules={"row_building": True, "hand_step": 1})
    ana = visit(match.players[0]).sit(match)
    ana.page.keyboard.press("1")
    ana.drag("Y5", ana.spot("row", 0))
    ana.drag("Y6", ana.spot("row", 1))
    for card, key in [("R8", "q"), ("B1", "s"), ("G2", "f"), ("G1", "d"), ("G2", " "), ("R5", "w")]:
        expect(ana.own(card)).to_be_visible()
        ana.page.keyboard.press(key)
    expected = "play R1, refill Y5, build Y6, build R8, play B1, flip, play G1, flip, build R5"
    eventually(lambda: len(moves(match)) == 9)
    assert ", ".join(f"{m['type']} {m.get('card', '')}".strip() for m in moves(match)) == expected


def test_keys_refill_turn_over_and_call(live, visit):
    cards = deck("R1 R10 G1  B5 R2 R3 R4 R5 R6 R7 R8 R9 G2")
    match = live.game([cards] * 2, rules={"manual_turn_over": True})
    ana = visit(match.players[0]).sit(match)
    steps = [("R1", "1"), ("B5", "r"), *((f"R{value}", "s") for value in range(2, 10))]
    for card, keys in [*steps, ("R10", "2t"), ("G1", "3"), ("G2", "sl")]:
        expect(ana.own(card)).to_be_visible()
        ana.page.keyboard.type(keys)
    ana.sees("called Ligretto!")


def test_twelve_players_fit_a_phone_and_a_finger_taps_and_drags(live, visit):
    match = live.game([RIVALS[0]] * 12)
    ana = visit(match.players[0], **PHONE).sit(match)
    outside = """[...document.querySelectorAll('.spot, .controls button')].filter((element) => {
        const box = element.getBoundingClientRect();
        return box.left < 0 || box.right > 360 || box.bottom > 640;
    }).length"""
    assert (ana.page.locator(".pile").count(), ana.page.evaluate(outside)) == (48, 0)

    ana.own("B1").tap()
    finger = ana.context.new_cdp_session(ana.page)
    start, end = middle(ana.own("R1")), middle(ana.spot("pile", 47))
    for kind, points in [("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])]:
        touches = [{"x": x, "y": y} for x, y in points]
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
    eventually(lambda: [(m["card"], m["pile"]) for m in moves(match)] == [("B1", 0), ("R1", 47)])


@pytest.mark.parametrize(("motion", "flights"), [("no-preference", 1), ("reduce", 0)])
def test_an_opponents_card_flies_unless_motion_is_reduced(live, visit, motion, flights):
    match = live.game(RIVALS)
    watcher = visit(reduced_motion=motion).sit(match)
    watcher.page.evaluate("window.flights = 0; Element.prototype.animate = () => flights++; 0")
    match.play(1, "play G1")
    watcher.sees_on(watcher.spot("pile", 0), "pile 1: green 1")
    assert watcher.page.evaluate("flights") == flights
