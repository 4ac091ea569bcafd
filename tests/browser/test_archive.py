"""Finding a past game, and what its replay offers."""

import re

import pytest
from playwright.sync_api import expect

from examples.play_match import choose_move
from tests.support.browser import DESKTOP, PHONE
from tests.support.players import RIVALS, SPRINTER

pytestmark = pytest.mark.needs("chromium")


def played(live, players, winner=0, **options):
    match = live.game(RIVALS, players, {"goal": {"rounds": 1}}, **options)
    match.play(winner, "play R1")
    match.abort()
    return match


def counted(live, players, winner, **options):
    """With shuffled cards, so that it counts. The loser lays some cards, and leaves."""
    match = live.game(players=players, rules={"hand_step": 1}, **options)
    for seat, player in enumerate(players):
        for _ in range(200):
            if (game := player.get(match.path))["round"]["cards"][seat]["played"]:
                break
            player.ok("POST", f"{match.path}/rounds/1/moves", choose_move(game))
    match.send(1 - winner, "POST", "/leave")
    return match


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_game_is_found_from_a_profile_and_the_filters_outlast_a_reload(live, visit, device):
    tag = device["viewport"]["width"]
    me, rival = live.user(f"seeker{tag}"), live.user(f"rival{tag}")
    lost = counted(live, [me, rival], winner=1, visibility="private", name="<b>Lost")
    counted(live, [me, rival], winner=0)
    played(live, [me, live.guest()])
    visitor = visit(me, **device)
    page, rows = visitor.page, visitor.page.locator(".found li")
    page.goto(f"/users/{rival.name}")
    expect(page.get_by_role("row", name="Finished ahead")).to_have_text("Finished ahead11")
    page.get_by_role("link", name="Your 2 games").click()
    expect(rows).to_have_count(2)
    page.get_by_label("Result").select_option("lost")
    expect(rows).to_have_count(1)
    page.reload()
    seats = sorted(lost.read()["seats"], key=lambda seat: -seat["total"])
    scores = ", ".join(
        f"{seat['username']}..{-seat['total']}" + r" \(left\)" * seat["left"] for seat in seats
    )
    expect(rows).to_have_text(re.compile(f"<b>Lost{scores}{rival.name} wins · Tabletop"))
    expect(rows.get_by_role("link")).to_have_attribute("href", lost.path)
    assert page.evaluate("document.documentElement.scrollWidth") <= tag

    page.get_by_label("Opponent").fill(rival.name[:-1].upper())
    expect(visitor.button(rival.name)).to_be_visible()
    expect(rows).to_have_count(1)
    page.get_by_label("Opponent").fill("nobody at all")
    visitor.sees("No game matches.")
    with page.expect_download() as saved:
        visitor.button("Scores").click()
    assert lost.id in saved.value.path().read_text()


def test_a_deal_is_played_again_and_its_sheet_shows_the_original(live, visit):
    rules = {"row_size": 3, "goal": {"rounds": 1}}
    match = live.lobby(
        [live.guest(), live.guest("Nimble")], deals=[[RIVALS[0], SPRINTER]], rules=rules
    )
    match.send(0, "PATCH", "/seats/1", {"stack_size": 3})
    match.send(0, "POST", "/start")
    match.play(1, "play R1")
    match.abort()
    visitor = visit()
    visitor.page.goto(match.path)
    visitor.sees("Round 1 is dealt")
    visitor.page.keyboard.press("ArrowRight")
    expect(visitor.page.locator(".status")).to_contain_text("plays red 1")
    visitor.button("Play this deal again").click()
    visitor.page.get_by_label("Take the cards of").select_option("1")
    visitor.page.get_by_role("dialog").get_by_role("button", name="Start").click()
    visitor.wait_for_socket()
    for card in ("R1", "R2", "R3"):
        visitor.own(card).click()
    visitor.button(re.compile("Ligretto")).click()
    visitor.sees(re.compile(r"You scored \+3. With the same cards, Nimble.* scored .3"))


def test_an_embedded_replay_never_touches_what_the_browser_has_stored(live, visit):
    me = live.guest()
    match = played(live, [me, live.guest()])
    visitor, tokens = visit(me), []
    visitor.page.add_init_script("Storage.prototype.getItem = () => { throw new Error('read'); }")
    visitor.page.on("request", lambda sent: tokens.append(sent.headers.get("authorization")))
    visitor.page.goto(f"{match.path}/embed?at={match.read()['seq']}")
    visitor.sees("voted to end the round")
    expect(visitor.page.locator("header")).to_be_hidden()
    assert set(tokens) == {None}


def test_an_import_says_who_signed_it_and_can_be_reported(live, visit):
    me = live.guest()
    record = played(live, [me, live.guest()]).read("/record")
    unsigned = {name: value for name, value in record.items() if name != "signature"}
    visitor = visit()
    for file, words in ((unsigned, "not signed by this server"), (record, "This server signed")):
        visitor.page.goto(f"/games/{me.ok('POST', '/imports', file)['id']}")
        visitor.sees(words)
    visitor.button("Report").click()
    visitor.button("Send the report").click()
    visitor.sees("Staff will look at it")
