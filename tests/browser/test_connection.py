"""The table tells the truth about its connection."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import Line
from tests.support.notation import deck
from tests.support.players import RIVALS, SPRINTER

pytestmark = pytest.mark.needs("chromium")


@pytest.fixture
def silent(live, visit):
    """A player whose packets are dropped, and who has played a red 1 and flipped."""
    match = live.game([RIVALS[0], SPRINTER])
    ana = visit(match.players[0])
    line = Line(ana)
    ana.stop_clock().sit(match)
    line.is_silent = True
    ana.page.keyboard.type("1f")
    return match, ana, line


def test_a_silent_socket_is_told_within_two_seconds_and_its_moves_are_made_later(silent):
    match, ana, line = silent
    ana.sees_on(ana.spot("pile", 0), "pile 1: red 1")
    ana.page.clock.run_for(1900)
    ana.sees("The server is not answering. Not confirmed: red 1, 1 flip.")
    expect(ana.page.locator(".unconfirmed")).to_have_count(4)

    # A frame that was already on its way puts this off until the next ping goes unanswered.
    for _ in range(100):
        if "Connection lost" not in ana.page.locator("#warning").inner_text():
            ana.page.clock.run_for(100)
    ana.sees("Connection lost")
    ana.own("B1").dispatch_event("click")
    warning, notice = (ana.page.locator(each).bounding_box() for each in ("#warning", "#notice"))
    assert notice["height"] and notice["y"] >= warning["y"] + warning["height"]

    line.is_silent = False
    ana.page.clock.resume()
    expect(ana.page.locator("#warning")).to_be_empty()
    expect(ana.page.locator(".unconfirmed")).to_have_count(0)
    assert [each["move"]["type"] for each in match.read("/rounds/1/moves")["results"]] == [
        "play",
        "flip",
    ]


@pytest.mark.parametrize("reloads", [False, True])
def test_moves_that_the_rounds_end_overtook_are_named(silent, reloads):
    match, ana, line = silent
    match.sprint(1)
    ana.page.title()
    line.is_silent = False
    ana.page.clock.resume()
    if reloads:
        ana.page.reload()
    ana.sees("The round has ended. Did not count: red 1, 1 flip.")


def test_a_move_that_met_a_busy_server_is_sent_again_and_not_called_lost(live, visit):
    match = live.game(RIVALS)
    ana = visit(match.players[0])
    line = Line(ana)
    ana.sit(match)
    line.is_silent = True
    ana.page.keyboard.type("1")
    [sent] = json.loads(ana.page.evaluate("Object.values(sessionStorage)[0]"))
    line.is_silent = False
    busy = {"type": "refused", "code": "unavailable", "detail": "", "seq": 3, "retry_after": 1}
    line.routes[0].send(json.dumps({**busy, "id": sent["key"]}))
    ana.page.wait_for_function("() => Object.values(sessionStorage)[0] === '[]'")
    assert match.read()["round"]["piles"][0]["top"] == "R1"
    expect(ana.page.locator("#notice")).to_be_empty()


def test_too_late_stays_when_the_next_move_fails_because_of_it(live, visit):
    match = live.game([deck("R2 R3 B9  G5"), deck("R1 R2 G1")], [live.guest(), live.guest("Swift")])
    match.play(1, "play R1")
    ana = visit(match.players[0])
    line = Line(ana)
    ana.sit(match)
    line.is_silent = True
    ana.page.keyboard.type("1r")
    match.play(1, "play R2")
    ana.page.title()
    line.is_silent = False
    line.routes[0].close(code=4503)
    ana.sees(
        re.compile(r"Too late: Swift.* got there first, by .*\. Did not count: filling the row\.")
    )


REFUSED = {
    "revoked": ("Token.objects.filter(user={user}).delete()", "You have been signed out."),
    "restored": (
        "Game.objects.filter(pk='{game}').update(seq=1)",
        "gone back to an earlier moment",
    ),
    "unseated": (
        "from games.actions import leaving; leaving.leave('{game}', {user})\n"
        "Game.objects.filter(pk='{game}').update(invite='another')",
        "no longer have a seat",
    ),
}


@pytest.mark.parametrize("why", REFUSED)
def test_a_refused_handshake_is_explained_and_not_tried_for_ever(live, server, visit, why):
    match = live.lobby(visibility="private" if why == "unseated" else "public")
    ana = visit(match.players[1]).sit(match)
    ana.context.set_offline(True)
    ana.sees("Connection lost")
    change, words = REFUSED[why]
    script = change.format(user=match.players[1].user["id"], game=match.id)
    server.run("shell", "-c", script).check_returncode()
    ana.context.set_offline(False)
    ana.sees(words)
    ana.errors.clear()


def test_a_device_whose_clock_is_fast_is_told_no_false_time(live, visit):
    match = live.game(RIVALS, rules={"idle_seconds": 30})
    ana = visit(match.players[0])
    ana.page.add_init_script("const now = Date.now; Date.now = () => now() + 180_000")
    ana.sit(match)
    ana.sees(re.compile(r"Round ends in [1-3]\d s"))
