import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.club import Club
from tests.support.evening import Evening
from tests.support.players import Match, Player
from tests.support.services import eventually

pytestmark = pytest.mark.needs("chromium")


def test_a_club_from_its_founding_to_its_second_season(live, visit):
    founder = live.user("founder")
    host, friend = visit(founder), visit(**PHONE)
    host.page.goto("/")
    host.button("Start a club").click()
    host.page.get_by_label("Name of the club").fill("<b>Thursdays")
    host.page.locator("[name=preset]").select_option("online")
    host.page.locator("[name=goal]").select_option("rounds")
    host.page.get_by_label("How many").fill("1")
    host.button("Create").click()
    host.sees("Standings")
    [club] = founder.get("/me/clubs")["results"]
    path = f"/clubs/{club['id']}"

    friend.page.goto(f"{path}?invite={club['invite']}")
    friend.page.get_by_label("Your name").fill("Clubmate")
    friend.sees("Already a member?")
    friend.button("Join the club").tap()
    friend.sees("Set a password")
    host.sees("Clubmate")
    assert friend.page.evaluate("document.documentElement.scrollWidth") <= 360
    with friend.page.expect_websocket(lambda socket: "me/stream" in socket.url) as opened:
        friend.page.goto("/")
    opened.value.wait_for_event("framereceived")
    friend.sees("Your clubs")
    host.button("Open a game").click()
    friend.sees("founder opened a game in <b>Thursdays.")
    friend.page.get_by_role("link", name="Open", exact=True).tap()
    friend.button(re.compile("^(Join|Take a seat)")).tap()

    mate = Player(live, {}, friend.page.evaluate("localStorage['ligretto.token']"))
    match = Match(founder.get(f"{path}/games")["results"][0]["id"], [founder, mate])
    eventually(lambda: len(match.read()["seats"]) == 2)
    founder.ok("PATCH", match.path, {"rules": {"countdown_seconds": 0}})
    host.page.goto(path)
    expect(host.page.locator(".on-now li")).to_have_count(1)
    match.send(0, "POST", "/start")
    match.play_out()
    expect(host.page.locator(".on-now li")).to_have_count(0)
    expect(host.page.locator(".found li")).to_have_count(1)
    friend.page.goto(path)
    friend.sees("Past games")
    host.page.get_by_text("For organisers").click()
    host.button("New season").click()
    host.button("Begin it").click()
    host.sees(re.compile("Season 1: (won by|no game counted)"))
    friend.sees(re.compile("Season 1: (won by|no game counted)"))
    host.page.get_by_text("More", exact=True).click()
    with host.page.expect_download() as saved:
        host.button("Download the standings").click()
    assert saved.value.suggested_filename.endswith("Thursdays - Season 2.csv")
    founder.ok("DELETE", f"{path}/members/{mate.get('/me')['username']}")
    friend.sees("You are no longer a member")
    friend.errors[:] = [each for each in friend.errors if "404" not in each]


def test_a_tournament_says_when_it_starts_in_the_readers_time_and_if_it_is_rated(live, visit):
    evening = Evening(live, 0, rules={})
    organiser = visit(evening.organiser, timezone_id="Europe/Berlin")
    reader = visit(timezone_id="Asia/Tokyo", locale="en-GB")
    for visitor in (organiser, reader):
        visitor.page.goto(evening.path)
    reader.sees("· Rated ·")
    organiser.button("Change the plan").click()
    year = int(evening.read()["created_at"][:4])
    july = f"{year + (evening.read()['created_at'][5:7] >= '07')}-07-01T12:00"
    organiser.page.get_by_label("It starts by itself").fill(july)
    organiser.button("Save").click()
    reader.sees(re.compile(r"Starts \w+,? 1 Jul.*19:00 GMT\+9"))


def test_a_member_downloads_a_game_of_others_and_its_link_seats_nobody(live, visit):
    ana, bo, member = members = [live.guest() for _ in range(3)]
    match = Club(members).open_game([ana, bo], rules={"countdown_seconds": 0})
    match.send(0, "POST", "/start")
    match.abort()
    for player in (member, ana):
        reader = visit(player)
        reader.page.goto(f"{match.path}?at=1")
        with reader.page.expect_download() as record:
            reader.button("Download the record").click()
        reader.button("Tables").click()
        with reader.page.expect_download() as table:
            reader.button("Scores").click()
        assert all(match.id in each.value.path().read_text() for each in (record, table))
        reader.page.keyboard.press("Escape")
        reader.page.evaluate(
            "navigator.clipboard.writeText = async (text) => { top.copied = text }; 0"
        )
        reader.button("Link to this moment").click()
        for link in (reader.page.evaluate("top.copied"), reader.page.url):
            assert re.findall(r"inv_\w+", link) == [match.read()["watch"]]


def test_the_last_member_and_a_founder_are_told_what_goes_with_them(live, visit):
    founder = live.guest()
    club, visitor = Club([founder]), visit(founder)
    visitor.page.goto(club.path)
    visitor.page.get_by_text("More", exact=True).click()
    visitor.button("Leave the club").click()
    visitor.sees("the club and its seasons are deleted for good")
    visitor.page.goto("/account")
    visitor.button("Delete my account…").click()
    visitor.sees("Any club, season, tournament or game that you named loses its name.")


def test_the_final_sheet_says_if_a_game_counts_and_an_organiser_strikes_it(live, visit):
    ana, bo = members = [live.guest("Organiser"), live.guest()]
    club = Club(members, rules={"goal": {"rounds": 1}, "hand_step": 1})
    idle, played = (club.open_game(members) for _ in range(2))
    for match in (idle, played):
        match.send(ana, "POST", "/start")
    idle.abort()
    played.play_out()
    organiser = visit(ana, **PHONE)
    organiser.sit(idle).sees("This game does not count: fewer than two players laid a card.")
    organiser.sit(played).sees("This game counts for the club\u2019s table.")
    organiser.page.goto(club.path)
    organiser.button("Strike from the table").first.tap()
    organiser.button("Strike it").tap()
    organiser.sees(f"Struck from the table by {ana.name}")
    assert bo.get(f"{played.path}/result")["struck"]
    organiser.button("Put it back").tap()
    expect(organiser.page.get_by_text("Struck from the table")).to_have_count(0)
