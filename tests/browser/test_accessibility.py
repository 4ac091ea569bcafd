"""axe-core on every screen."""

import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from accounts.oauth.api import NewAuthorization
from tests.support.club import Club
from tests.support.evening import Evening
from tests.support.players import RIVALS, SPRINTER
from tests.support.server import ROOT
from tests.support.sheets import Sheet

pytestmark = pytest.mark.needs("chromium", "node_modules")

SERIOUS = """async () => (await axe.run()).violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 150)} ${nodes[0].any[0]?.message}`)"""


def test_no_screen_has_a_serious_finding(live, visit):
    me, findings = live.user("accessible"), {}
    visitor = visit(me)
    visitor.context.add_init_script(path=ROOT / "node_modules/axe-core/axe.min.js")

    def check(words, path=None, press=None):
        if path:
            visitor.page.goto(path)
        if press:
            visitor.button(press).first.click()
        visitor.sees(words)
        visitor.page.wait_for_function("() => !document.querySelector('[inert]')")
        expect(visitor.page.locator("h1")).to_have_count(1)
        if found := visitor.page.evaluate(SERIOUS):
            findings[words] = found

    rules = {"row_size": 3, "goal": {"rounds": 1}}
    match = live.lobby([me, live.guest(), live.guest()], deals=[[SPRINTER, *RIVALS]], rules=rules)
    match.send(1, "POST", "/messages", {"text": "hello"})
    live.lobby(1).send(0, "POST", "/invitations", {"username": me.name})
    check("Your games", "/")
    check("There are no turns", "/", "How to play")
    check("More options", "/", "Play with friends")
    check("Looking for an opponent", "/", "Find an opponent")
    check("Sign-ins and tokens", "/account")
    check("wants to connect", f"/oauth/authorize?{urlencode(NewAuthorization.example)}")
    check("hello", match.path)
    check("What is wrong", press="Report a player")
    check("More options", match.path, "Change the rules")
    check("Cards in each stack", match.path, "Handicaps")
    match.send(0, "POST", "/start")
    match.send(2, "POST", "/leave")
    check("Round 1 ·", match.path)
    match.play(0, "play Y1")
    match.move(1, "play R1 pile 0")
    match.sprint(0)
    check("called Ligretto")
    check("Round 1 is dealt", f"{match.path}?at=0")
    check("The deal of round 1", press="The deal")
    check("What mattered", f"{match.path}?review=1")
    check("Recent games", f"/users/{me.name}")
    check("Tables for a spreadsheet", "/archive")
    check("Take the cards of", f"{match.path}?at=0", "Play this deal again")
    check("Any 1 starts", "/", "Learn in one guided round")
    check("Rounds in a heat", "/", "Run a tournament")
    evening = Evening(live, 5, me)
    evening.start_heat()
    check("Table 2", evening.path)
    check("Standings", Club([me, live.guest()]).path)
    check("Make an organiser", press="Members")
    check("Start keeping score", "/", "Keep score with real cards")
    (sheet := Sheet(me)).enter(1, (10, 0), (8, 2))
    check("Who are you?", sheet.path)
    check("Left in the stack", press="I enter for everyone")
    check("Confirm your address", "/confirm-email")
    check("Choose a new password", "/reset-password")
    check("No such game", "/games/none")
    check("No such page", "/none")
    visitor.context.add_init_script("localStorage.clear()")
    check("Deutsch", "/", re.compile("Language"))
    check("I have no account", "/", "Sign in")
    check("At least 8 characters", "/", "Register")
    assert findings == {}, findings
    visitor.errors[:] = [error for error in visitor.errors if "404" not in error]
