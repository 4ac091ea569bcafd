"""What interrupts a game between friends."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.players import PASSWORD, RIVALS, SPRINTER

pytestmark = pytest.mark.needs("chromium")


def test_one_whose_opponent_closes_their_tab_is_offered_the_win(server, live, visit):
    match = live.game(RIVALS)
    gone, stays = (visit(player).sit(match) for player in match.players)
    gone.page.close()
    expect(stays.page.locator(".opponents .away")).to_have_text("away")
    stays.button("Leave").click()
    stays.sees(re.compile(r"You lose, and .* wins\. If .* you can take the win instead"))
    stays.button("Keep playing").click()
    server.let_a_minute_pass(match)
    stays.button("Take the win").dblclick()
    stays.sees(f"{match.players[1].name} wins")

    back = visit(match.players[0])
    for path in ("/", "/account"):
        back.page.goto(path)
        back.sees("You were away for too long")
    back.button("Dismiss").click()
    back.page.reload()
    back.sees("Sign-ins and tokens")
    assert back.page.get_by_text("You were away").count() == 0


def test_a_pause_covers_the_cards_until_someone_resumes(live, visit):
    match = live.game(RIVALS, pauses=1)
    ana, bo = (visit(player).sit(match) for player in match.players)
    ana.button("Pause").click()
    bo.sees("paused the round")
    expect(bo.page.locator(".card:visible")).to_have_count(0)
    bo.page.keyboard.type("1")
    bo.button("Resume").click()
    expect(ana.page.get_by_role("timer")).to_be_visible()
    expect(bo.page.locator(".bar .seat")).to_be_focused()
    assert match.read("/rounds/1/moves")["results"] == []
    match.abort()
    ana.page.goto(f"{match.path}?at=0")
    ana.button("Step forward").click()
    expect(ana.page.locator(".status[aria-live=polite]")).to_contain_text("pauses the round")


def test_the_sheet_says_who_won_and_suggests_stacks_for_a_closer_game(live, visit):
    match = live.game([SPRINTER, RIVALS[0]])
    parent, child = (visit(player).sit(match) for player in match.players)
    match.play(1, "play B1", "play R1", "play R2")
    match.sprint(0)
    parent.sees("You win round 1!")
    child.sees(f"{match.players[0].name} wins round 1")
    expect(parent.page.locator("tr[aria-current] td").nth(5)).to_have_text("89")
    parent.button("Use these").click()
    child.sees(re.compile(r"Next stacks: .* 16, .* 4\."))
    match.confirm()
    child.sees_on(child.spot("stack"), re.compile("4 in all"))


def test_the_host_changes_the_goal_and_two_players_get_the_shuffle(live, visit):
    match = live.lobby(rules={"idle_seconds": 45})
    host, friend = (visit(player).sit(match) for player in match.players)
    host.button("Change the rules").click()
    assert host.page.locator("dialog :is(input, select):visible").count() <= 5
    host.page.locator("[name=goal]").select_option("rounds")
    host.button("Save").click()
    friend.sees("Now: Best total after 5 rounds. No longer: First to 99 points.")
    host.button("Handicaps").click()
    host.page.get_by_label(match.players[1].name).last.fill("6")
    host.button("Save").click()
    friend.sees("stack of 6")
    host.button("Start").click()
    friend.sees("Round 1 ·")
    assert match.read()["rules"]["shuffle_on_pickup"]


def test_a_button_is_free_again_after_a_request_that_never_answers(live, visit):
    match = live.game()
    ana = visit(match.players[0]).sit(match)
    ana.page.route("**/abort-vote", lambda route: None)
    ana.button("End round").click()
    ana.sees("cannot be reached")
    ana.page.unroute_all()
    ana.button("End round").click()
    ana.sees("The round ends once everyone agrees")
    ana.errors.clear()


def test_a_card_that_is_lifted_after_its_pile_was_taken_gets_a_word(live, visit):
    match = live.game(RIVALS)
    ana = visit(match.players[0]).sit(match)
    match.play(1, "play R1", "play R2")
    ana.sees_on(ana.spot("pile", 0), "pile 1: red 2")
    ana.drag("R2", ana.spot("pile", 0))
    ana.sees("Too late")


def test_any_page_leads_back_to_a_running_game_and_a_revoked_browser_says_so(live, visit):
    me = live.user("wanderer")
    match = live.game(players=[me, live.guest()])
    visitor = visit(me)
    visitor.page.goto("/account")
    visitor.page.get_by_role("link", name="Go back").click()
    expect(visitor.page).to_have_url(re.compile(match.id))
    visitor.page.goto("/")
    visitor.sees("Your games")
    body = {"username": me.name, "password": PASSWORD, "revoke_others": True}
    live.anonymous.ok("POST", "/tokens", body)
    visitor.sees("You have been signed out")
    expect(visitor.page.locator("header .me")).to_have_count(0)
    visitor.errors.clear()


def test_one_whom_staff_renamed_signs_in_as_before_and_is_told(server, live, visit):
    me = live.user("uncouth")
    server.python(f"from accounts.actions import rename; rename({me.user['id']}, 'player-41')")
    visitor = visit()
    visitor.page.goto("/")
    visitor.button("Sign in").click()
    visitor.page.get_by_label("Username").fill("uncouth")
    visitor.page.get_by_label("Password").fill(PASSWORD)
    visitor.page.keyboard.press("Enter")
    visitor.sees("Staff changed your name to player-41")
