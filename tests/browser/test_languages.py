"""Every screen in a made-up language with longer words, and a German family's first evening."""

import re
from urllib.parse import urlencode

import pytest
from babel.messages import Catalog, pofile
from playwright.sync_api import expect

from accounts.oauth.api import NewAuthorization
from games.management.commands.update_catalogues import forms_of, template
from tests.support.browser import PHONE, Visitor
from tests.support.club import Club
from tests.support.evening import Evening
from tests.support.players import RIVALS, SPRINTER, Site
from tests.support.server import Server
from tests.support.sheets import Sheet

pytestmark = pytest.mark.needs("chromium")

# It passes for Greek, so that dates and lists have no Latin letters either.
GREEK = "αβψδεφγηιξκλμνοπϙρστθωϝχυζ"
LETTERS = str.maketrans("abcdefghijklmnopqrstuvwxyz", GREEK)
SETTINGS = """
from ligretto_site.settings import *
LANGUAGES = [*LANGUAGES, ("el", "Ελληνικά")]
CATALOGUES = {!r}
"""
# Latin words in what is shown or spoken, and whatever does not fit the screen or its own box.
FAULTS = """() => {
    const faults = [], width = document.documentElement.clientWidth;
    const latin = (text) => /[A-Za-z]{2}/.test(text?.replaceAll(/GMT|UTC|EL\\b/g, "") ?? "");
    if (latin(document.title)) faults.push(`title: ${document.title}`);
    if (document.documentElement.scrollWidth > width) faults.push("The page is too wide.");
    for (const element of document.body.querySelectorAll("*")) {
        if (element.closest("code, noscript, script, [lang]:not(html), .app")) continue;
        const own = [...element.childNodes].filter((node) => node.nodeType === 3);
        const drawn = ["::before", "::after"].map((it) => getComputedStyle(element, it).content);
        const texts = [
            ...own.map((node) => node.data),
            ...["aria-label", "title", "placeholder"].map((name) => element.getAttribute(name)),
            ...drawn.filter((content) => content.startsWith('"')),
        ];
        faults.push(...texts.filter(latin).map((text) => `English: ${text}`));
        if (element.matches("table") && element.offsetWidth > element.parentNode.clientWidth + 1)
            faults.push(`A table is wider than its panel: ${element.rows[0].textContent}`);
        // A long name is cut short on purpose.
        const mayBeCut = element.closest(".unseen, .name, .me, .logo, .entrant, option, svg");
        const hasWords = own.some((node) => node.data.trim()) && element.checkVisibility();
        if (mayBeCut || !hasWords) continue;
        const box = element.getBoundingClientRect();
        const spills = element.clientWidth && element.scrollWidth > element.clientWidth + 1;
        if (spills || box.right > width + 1 || box.left < -1)
            faults.push(`Cut off: ${element.textContent}`);
    }
    return faults;
}"""


def made_up(sentence):
    """In Greek letters, and with every word a third longer."""

    def longer(found):
        word = found[0].lower().translate(LETTERS)
        return found[0] if found[0].startswith("{") else word + word[: len(word) // 3]

    return re.sub(r"\{\w+\}|[A-Za-z]+", longer, sentence)


@pytest.fixture
def abroad(tmp_path):
    """A server that has been given the language as a translator would: one folder and one line."""
    catalogue = Catalog("el", fuzzy=False)
    for each in (each for each in template() if each.id):
        forms = tuple(map(made_up, forms_of(each.id)))
        catalogue.add(each.id, forms if each.pluralizable else forms[0])
    (folder := tmp_path / "el/LC_MESSAGES").mkdir(parents=True)
    with open(folder / "messages.po", "wb") as file:
        pofile.write_po(file, catalogue)
    (tmp_path / "abroad.py").write_text(SETTINGS.format(str(tmp_path)))
    with Server(tmp_path, DJANGO_SETTINGS_MODULE="abroad", LIGRETTO_NAME="Λιγκρέτο") as server:
        yield Site(server.url)


def test_no_text_bypasses_the_catalogue_or_is_cut_off_at_360_pixels(abroad, browser):
    me, *others = [abroad.user(name) for name in ("Άννα", "Βασίλης", "Γιώργος", "Δάφνη")]
    # Without motion, nothing is measured in the middle of an animation.
    phone = {**PHONE, "locale": "el-GR", "reduced_motion": "reduce"}
    visitor, faults = Visitor(browser, abroad.url, me, **phone), {}

    def check(words, path=None, press=None):
        if path:
            visitor.page.goto(path)
        if press:
            visitor.button(made_up(press)).first.tap()
        visitor.sees(made_up(words))
        visitor.page.evaluate(
            "document.querySelectorAll('details').forEach((it) => it.open = true)"
        )
        for fault in visitor.page.evaluate(FAULTS):
            faults.setdefault(fault, words)

    rules = {"row_size": 3, "goal": {"rounds": 2}, "level_ms": 150, "pace_ms": 1}
    match = abroad.lobby([me, *others[:2]], deals=[[SPRINTER, *RIVALS]], rules=rules, pauses=3)
    match.send(1, "POST", "/messages", {"text": "γεια"})
    abroad.lobby([others[2]], bots=["hard"]).send(0, "POST", "/invitations", {"username": me.name})
    check("Open games", "/")
    check("There are no turns", press="How to play")
    check("More options", "/", "Play with friends")
    check("Looking for an opponent", "/", "Find an opponent")
    check("Rounds in a heat", "/", "Run a tournament")
    check("Sign-ins and tokens", "/account")
    check("This cannot be undone", press="Delete my account…")
    check("It will be able to", f"/oauth/authorize?{urlencode(NewAuthorization.example)}")
    check("Not rated", match.path)
    visitor.page.locator("[name=username]").fill("Ζωή")
    check("No player has that name", press="Invite")
    check("What is wrong", press="Report a player")
    check("Cards in each stack", match.path, "Handicaps")
    match.send(0, "POST", "/start")
    check("Round 1", match.path)
    check("Any player can resume", press="Pause")
    check("The round ends once everyone agrees", press="End round")
    match.send(1, "DELETE", "/pause")
    expect(visitor.page.locator(".cover")).to_be_hidden()
    match.play(0, "play Y1")
    match.move(1, "play R1 pile 0")
    check("The others play on", press="Leave")
    match.send(2, "POST", "/leave")
    match.sprint(0)
    check("Stacks for a closer game", match.path)
    match.confirm()
    match.abort()
    check("This game does not count")
    check("is dealt", f"{match.path}?at=0")
    check("Each deck", press="The deal")
    check("Meaning", f"{match.path}?at=9", "Keys and marks")
    check("Take the cards of", f"{match.path}?at=0", "Play this deal again")
    check("What mattered", f"{match.path}?review=1")
    check("Recent games", f"/users/{me.name}")
    check("Head to head", f"/users/{others[0].name}")
    check("Best total", "/archive")
    check("Any 1 starts", "/", "Learn in one guided round")
    evening = Evening(abroad, others, me, name="Βραδιά")
    check("Play too", evening.path)
    evening.start_heat()
    check("Table 1")
    check("Heat 1, table 1", "/")
    club = Club([me, others[0]], name="Λέσχη")
    club.send("PATCH", body={"evening": {"day": "monday", "time": "20:00", "time_zone": "UTC"}})
    club.send("PATCH", f"/members/{me.name}", {"stack_size": 12})
    oma = club.add("Γιαγιά")
    done = Sheet(me, [me, oma], club).play([(10, 0), (8, 2)])
    sheet = Sheet(me, [me, oma, "Ζωή"], club)
    sheet.enter(1, (10, 0), (8, 2), (2, 9))
    sheet.enter(2, None, (8, 2))
    check("Go on keeping score", club.path)
    check("Time zone", press="Weekly evening")
    check("Start keeping score", club.path, "Keep score with real cards")
    check("Make an organiser", club.path, "Members")
    check("It works once", press="Link for their phone")
    check("That is not me", f"{club.path}?invite={oma.claim}")
    check("Play again with the same people", done.path)
    check("Still counting", sheet.path)
    check("Type the numbers first", press="Save")
    check("Who are you?", press="Enter for someone else")
    check("Has left", press="Names, and who has left")
    check("Still counting", sheet.path)
    check("They start from 0", press="Add a player")
    check("Choose a new password", "/reset-password")
    check("No such game", "/games/none")
    check("No such page", "/none")
    invite = me.get(club.path)["invite"]
    visitor.context.add_init_script("localStorage.clear()")
    check("Already a member?", f"{club.path}?invite={invite}")
    check("I have no account", "/", "Sign in")
    check("At least 8 characters", press="I have no account")
    visitor.context.close()
    assert not faults, "\n".join(f"{fault} (at: {where})" for fault, where in faults.items())
    assert [each for each in visitor.errors if "404" not in each] == []


def test_a_german_phone_learns_founds_a_club_and_plays_a_friend(visit):
    oma, enkel = (visit(**PHONE, locale="de-DE") for _ in range(2))
    oma.page.goto("/")
    oma.button("Anleitung").tap()
    expect(oma.page.get_by_role("heading", name="Anleitung")).to_be_in_viewport(ratio=1)
    oma.button("Schließen").tap()
    oma.button("In einer Übungsrunde lernen").tap()
    guide = oma.page.locator(".guide")
    oma.sees("Jede 1 eröffnet einen Stapel in der Mitte. Tippe auf deine rote 1.")
    expect(oma.page.locator(".bar .name")).to_have_text(re.compile(r"Gast-\d{4}"))
    while "ist leer" not in guide.inner_text():
        oma.page.locator(".hinted").tap()
        expect(oma.page.locator('.bar [aria-label*="verdeckt"]:not(.hand)')).to_have_count(0)
    oma.button("Ligretto!").tap()
    oma.page.get_by_role("link", name="Startseite").tap()
    oma.button("Klub gründen").tap()
    oma.page.get_by_label("Name des Klubs").fill("Familie")
    oma.button("Erstellen").tap()
    oma.sees("0,00")
    oma.page.evaluate("navigator.clipboard.writeText = async (text) => { top.copied = text }; 0")
    oma.button("Einladungslink kopieren").tap()
    oma.sees("Der Einladungslink ist kopiert.")
    enkel.page.goto(oma.page.evaluate("top.copied"))
    enkel.page.get_by_label("Dein Name").fill("Jonas")
    enkel.button("Dem Klub beitreten").tap()
    oma.sees("Jonas")
    oma.button("Spiel eröffnen").tap()
    enkel.page.locator(".on-now a").tap()
    expect(enkel.button("Mitspielen")).to_be_in_viewport(ratio=1)
    enkel.button("Mitspielen").tap()
    oma.sees("Handkarten nach jedem Durchlauf mischen")
    oma.button("Los geht\u2019s").tap()
    for each in (oma, enkel):
        each.button("Beenden").tap()
    oma.sees("Die Spieler haben die Runde gemeinsam beendet.")


def test_a_chosen_language_outlasts_the_browsers_and_is_that_of_mails(live, visit):
    visitor = visit(me := live.guest(), locale="de-DE")
    visitor.page.goto("/archive")
    visitor.button(re.compile("Sprache")).click()
    visitor.button("Nederlands").click()
    visitor.sees("Eerdere spellen")
    for _ in range(2):
        visitor.page.goto("/")
        visitor.sees("Spelen met vrienden")
        expect(visitor.page.locator("html")).to_have_attribute("lang", "nl")
        visitor.context.clear_cookies()
    assert me.get("/me")["language"] == "nl"
