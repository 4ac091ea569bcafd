import pytest
from playwright.sync_api import expect

from tests.support.browser import phone
from tests.support.notation import deck

pytestmark = pytest.mark.needs("chromium")

MISFITS = """(selector) => {
    const parts = [...document.querySelectorAll(selector)].filter((part) => part.checkVisibility());
    const name = (part) => part.ariaLabel || part.textContent;
    const found = [];
    for (const [index, part] of parts.entries()) {
        const a = part.getBoundingClientRect();
        const corners = [[a.left + a.width / 2, a.top + 2], [a.left + a.width / 2, a.bottom - 2]];
        const isOnTop = corners.every((at) => part.contains(document.elementFromPoint(...at)));
        const isCut = a.left < 0 || a.right > innerWidth;
        if (!isOnTop || isCut) found.push(`${name(part)} is out of reach`);
        if (a.width < 12) found.push(`${name(part)} is too small`);
        for (const other of parts.slice(index + 1)) {
            const b = other.getBoundingClientRect();
            const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
            const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
            if (across > 0.5 && down > 0.5) found.push(`${name(part)} overlaps ${name(other)}`);
        }
    }
    return found.slice(0, 5);
}"""
IN_PLAY = ".pile, .bar .spot, .opponents .seat, .controls button"


@pytest.mark.parametrize("players", [2, 4, 12])
@pytest.mark.parametrize("size", [(360, 640), (390, 844), (640, 360), (640, 280)], ids=str)
def test_in_round_two_nothing_overlaps_or_is_out_of_reach(live, visit, size, players):
    cards = deck("B9 R1 G1 Y9 R9  R8 G7")
    match = live.lobby(
        players, deals=[[cards] * players] * 2, rules={"row_building": players == 2}, pauses=1
    )
    match.send(0, "POST", "/start")
    ana = visit(match.players[0], **phone(*size)).sit(match)
    for step in ("abort-vote", "confirm"):
        for seat in range(players):
            match.send(seat, "POST", f"/rounds/1/{step}")
        if step == "abort-vote":
            ana.button("OK, next round").tap(trial=True)
            assert ana.page.evaluate(MISFITS, ".sheet :is(button, a), .controls button") == []
    ana.sees("Round 2 ·")
    if players == 2:
        match.play(0, "build R8 slot 0", "build G7 slot 0", round=2)
        expect(ana.own("G7")).to_be_visible()
        expect(ana.own("B9").locator(".corner")).to_be_visible()
        ana.page.wait_for_function("() => !document.getAnimations().length")
    assert ana.page.evaluate(MISFITS, IN_PLAY) == []
    own, centre = (ana.spot(kind).bounding_box()["width"] for kind in ("stack", "pile"))
    assert own >= centre - 1
    expect(ana.page.locator(".bar .total")).to_be_in_viewport()
