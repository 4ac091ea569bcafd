import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.notation import deck
from tests.support.players import RIVALS, SPRINTER

pytestmark = pytest.mark.needs("chromium")

LISTEN = """
window.notes = [];
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) {
    notes.push(this.frequency.value);
    start.call(this, at);
};
"""


def test_a_newcomer_who_does_as_the_guide_says_meets_each_move_and_wins(visit):
    learner, told = visit(**PHONE), []
    learner.page.goto("/")
    learner.button("Learn in one guided round").tap()
    guide = learner.page.locator(".guide")
    learner.sees("Any 1 starts a pile")
    learner.page.goto("/")
    learner.page.get_by_role("link", name="Guided round").first.tap()
    learner.sees(re.compile(r"There are no turns.*Tap your red 1\.$"))
    while "stack is empty" not in (words := guide.inner_text()):
        told.append(words)
        learner.page.locator(".hinted").tap()
        expect(learner.page.locator('.bar [aria-label*="face down"]:not(.hand)')).to_have_count(0)
        assert len(told) < 25
    for lesson in ("Piles go up", "has a gap", "“Next”", "open card"):
        assert any(lesson in words for words in told)
    learner.button("Ligretto!").tap()
    expect(learner.page.get_by_role("row", name="Bot 1")).to_contain_text("\u221220")
    learner.button("Play against bots").tap()
    expect(learner.page.locator(".opponents .name")).to_have_text(["Bot 1", "Bot 2", "Bot 3"])


def test_hints_are_only_against_bots_and_can_be_turned_off(live, visit):
    stuck = deck("R9 G9 B9")
    alone = live.lobby(
        1, deals=[[RIVALS[0], stuck]], rules={"row_size": 3}, bots=["easy"], start=True
    )
    ana = visit(alone.players[0])
    ana.page.clock.install()
    ana.sit(alone)
    expect(ana.page.locator(".hinted")).to_have_attribute("aria-label", "row 1: red 1")
    ana.button("Hints").click()
    among_people = live.game(RIVALS, [alone.players[0], live.guest()])
    for match in (alone, among_people):
        ana.sit(match)
        ana.page.clock.run_for(2900)
        assert ana.page.locator(".hinted").count() == 0
        ana.page.evaluate("localStorage.removeItem('ligretto.hints')")


def test_sounds_are_made_and_a_mute_is_remembered(live, visit):
    match = live.lobby(deals=[[RIVALS[0], SPRINTER]], rules={"row_size": 3, "countdown_seconds": 1})
    ana = visit(match.players[0])
    ana.page.add_init_script(LISTEN)
    ana.sit(match).button("Start").click()
    ana.own("B1").click()
    ana.sees_on(ana.spot("pile", 0), "pile 1: blue 1")
    ana.lift("R1")
    match.play(1, "play Y1 pile 1")
    ana.sees_on(ana.spot("pile", 1), "pile 2: yellow 1")
    ana.drop(ana.spot("pile", 1))
    ana.sees("Too late")
    match.sprint(1)
    ana.sees("called Ligretto")
    tick, deal, mine, theirs, lost, call = 880, 1320, 660, 330, 220, 1047
    assert {tick, deal, mine, theirs, lost, call} <= set(ana.page.evaluate("notes"))

    ana.button("Sound").click()
    ana.sit(match)
    match.send(1, "POST", "/rounds/1/confirm")
    ana.button("OK, next round").click()
    ana.sees("Round 2 ·")
    assert ana.page.evaluate("notes") == []
