import json
import re

import pytest
from playwright.sync_api import expect

from games.history.sample import sample_record
from tests.support.notation import deck
from tests.support.players import RIVALS

pytestmark = pytest.mark.needs("chromium")


def two_rounds(live, players=2):
    match = live.lobby(
        players, deals=[[RIVALS[0]] * players] * 2, rules={"row_size": 3, "goal": {"rounds": 2}}
    )
    match.send(0, "POST", "/start")
    for round in (1, 2):
        match.play(0, "play R1", round=round)
        for step in ("abort-vote", "confirm"):
            for seat in range(players):
                match.send(seat, "POST", f"/rounds/{round}/{step}")
    return match


def test_the_score_sheet_leads_to_a_review_and_that_to_the_moment(live, visit):
    decks = [deck("R1 R2 B9"), deck("R2 G9 B9  G1")]
    match = live.game(
        decks, [live.guest("Quick"), live.guest()], {"goal": {"rounds": 1}, "idle_seconds": 3}
    )
    match.play(0, "play R1", "play R2")
    margin = match.send(1, "POST", "/rounds/1/moves", {"type": "play", "card": "R2"}).json()[
        "margin_ms"
    ]
    loser = visit(match.players[1]).sit(match)
    loser.page.get_by_role("link", name="Review").click()
    loser.sees(re.compile(rf"You lost the red 2 to Quick by ({margin} ms|[\d.]+ seconds?)\."))
    expect(loser.page.get_by_role("img", name="Points through the round")).to_be_visible()
    expect(loser.page.get_by_role("row", name="Quick")).to_contain_text("2 of 2")

    loser.page.get_by_role(
        "link", name=re.compile(r"green 1 on your stack fitted for [\d.]+ seconds")
    ).click()
    expect(loser.page.locator(".picked")).to_have_attribute(
        "aria-label", re.compile("stack: green 1")
    )
    loser.button(re.compile("You lost the red 2")).click()
    expect(loser.page.locator('.picked [data-card="R2"]')).to_have_count(2)
    loser.button("Step back").click()
    expect(loser.page.locator(".picked")).to_have_count(0)


def test_step_and_play_go_on_into_the_next_round(live, visit):
    visitor = visit()
    visitor.page.goto(two_rounds(live).path)
    for caption in ("plays red 1", "voted to end", "Round 2 is dealt."):
        visitor.button("Step forward").click()
        expect(visitor.page.locator(".status")).to_contain_text(caption)
    visitor.button("Step back").click()
    expect(visitor.page.get_by_label("Round", exact=True)).to_have_value("1")
    visitor.button("Play").click()
    expect(visitor.page.get_by_label("Round", exact=True)).to_have_value("2")


def test_after_a_failed_load_everything_shows_the_same_round(live, visit):
    visitor = visit()
    visitor.page.goto(two_rounds(live).path)
    visitor.sees("Round 1 is dealt.")
    visitor.page.route("**/events?*", lambda route: route.abort())
    visitor.page.get_by_label("Round", exact=True).select_option("2")
    visitor.sees("cannot be reached")
    expect(visitor.page.get_by_label("Round", exact=True)).to_have_value("1")
    visitor.button("The deal").click()
    visitor.sees("The deal of round 1")
    visitor.errors.clear()


@pytest.mark.parametrize(("width", "height"), [(1280, 800), (640, 360)])
def test_with_twelve_players_what_is_needed_is_in_sight(live, visit, width, height):
    visitor = visit(viewport={"width": width, "height": height})
    visitor.page.goto(two_rounds(live, 12).path)
    needed = [".play", "[type=range]", "[name=round]", ".bar .stack"]
    needed += ["text=Download the record", "text=Link to this moment", ".moves li:nth-child(3)"] * (
        height > 480
    )
    visitor.sees("Round 1 is dealt")
    for selector in needed:
        expect(visitor.page.locator(selector)).to_be_in_viewport(ratio=0.99)


def test_a_dropped_record_opens_with_a_warning_and_a_bad_one_says_why(visit):
    visitor = visit()
    visitor.page.goto("/")
    bad = {"name": "bad.json", "mimeType": "application/json", "buffer": b'{"format": 1}'}
    visitor.page.locator("[type=file]").set_input_files(bad)
    visitor.sees("This record does not hold")
    visitor.page.get_by_text("Details, in English").click()
    visitor.sees("not a Ligretto record")
    visitor.errors.clear()

    drop = """(text) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], "game.json"));
        dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
    }"""
    visitor.page.evaluate(drop, json.dumps(sample_record()))
    visitor.sees("only as the file claims")
    visitor.page.get_by_role("link", name="Review").click()
    visitor.sees("What mattered")
    visitor.sees("only as the file claims")
