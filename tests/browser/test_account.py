import pytest
from playwright.sync_api import expect

from tests.support.players import PASSWORD, Player, problem

pytestmark = pytest.mark.needs("chromium")


def token_of(visitor):
    return visitor.page.evaluate("localStorage['ligretto.token']")


def sign_in(visitor, username):
    visitor.button("Sign in").click()
    visitor.page.get_by_label("Username").fill(username)
    visitor.page.get_by_label("Password").fill(PASSWORD)
    visitor.page.get_by_label("Password").press("Enter")
    expect(visitor.page.locator("header .me")).to_have_text(username)


def test_a_player_manages_their_account(live, visit):
    ana = live.user("manager")
    live.user("nuisance")
    visitor = visit(ana)
    page = visitor.page
    page.goto("/account")

    page.get_by_label("Username").fill("manageress")
    visitor.button("Change name").dblclick()
    expect(page.locator("header .me")).to_have_text("manageress")

    page.get_by_label("What it is for").fill("<b>my bot</b>")
    visitor.button("Make a token").click()
    bot = Player(live, token=page.get_by_label("Your new token").input_value())
    assert problem(bot.send("DELETE", "/me")) == (403, "insufficient_scope")
    visitor.button("Revoke <b>my bot</b>").click()
    expect(page.get_by_text("<b>my bot</b>")).to_have_count(0)
    assert bot.send("GET", "/me").status_code == 401

    page.get_by_label("Player to block").fill("nuisance")
    visitor.button("Block").click()
    page.get_by_role("link", name="nuisance").click()
    visitor.button("Unblock").click()
    expect(visitor.button("Block")).to_be_visible()
    assert ana.get("/me/blocks")["results"] == []

    page.get_by_role("link", name="Account").click()
    page.get_by_label("Present password").fill(PASSWORD)
    page.get_by_label("New password").fill("a second long password")
    visitor.button("Change password").click()
    visitor.sees("Your password is changed.")
    live.anonymous.ok(
        "POST", "/tokens", {"username": "manageress", "password": "a second long password"}
    )

    assert visitor.errors == []
    visitor.button("Delete my account…").click()
    visitor.button("Delete for good").click()
    visitor.sees("No turns")
    assert (token_of(visitor), ana.send("GET", "/me").status_code) == (None, 401)
    # Its stream may close before the page has gone, and then the page asks why.
    visitor.errors[:] = [error for error in visitor.errors if "401" not in error]


def test_a_guest_is_warned_and_registers_from_their_own_profile(live, visit):
    visitor = visit(live.guest("wanderer"))
    page = visitor.page
    page.goto("/")
    visitor.sees("This browser holds your only key")
    page.goto("/users/wanderer")
    visitor.button("Register").click()
    expect(page.get_by_label("Username")).to_have_value("wanderer")
    page.get_by_label("Username").fill("settler")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_label("Show").check()
    expect(page.get_by_label("Password")).to_have_attribute("type", "text")
    visitor.button("Create account").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("settler")


def test_a_guest_who_signs_in_is_still_the_host(live, visit):
    live.user("regular")
    match = live.lobby()
    visitor = visit(match.players[0]).sit(match)
    sign_in(visitor, "regular")
    visitor.button("Start").click()
    expect(visitor.page.locator(".bar .who")).to_contain_text("regular")


@pytest.mark.parametrize("hears", [True, False], ids=["awake", "asleep"])
def test_a_tab_opened_earlier_keeps_the_present_sign_in(live, visit, hears):
    username = live.user(f"two-tabs-{hears}").user["username"]
    visitor = visit()
    earlier = visitor.context.new_page()
    if not hears:
        earlier.add_init_script("addEventListener('storage', (e) => e.stopImmediatePropagation())")
    for page in (earlier, visitor.page):
        page.goto("/")
    expect(earlier.get_by_label("Your name")).to_be_visible()
    sign_in(visitor, username)
    token = token_of(visitor)
    if hears:
        expect(earlier.locator("header .me")).to_have_text(username)
    earlier.get_by_role("button", name="Play against bots").click()
    expect(earlier.locator(".bar .who")).to_contain_text(username)
    assert token_of(visitor) == token


def test_signing_out_works_though_the_token_is_dead(live, visit):
    ana = live.user("leaver")
    visitor = visit(ana)
    visitor.page.goto("/")
    expect(visitor.button("Sign out")).to_be_visible()
    ana.ok("DELETE", f"/tokens/{ana.get('/tokens')['results'][0]['id']}")
    visitor.button("Sign out").click()
    expect(visitor.button("Sign in")).to_be_visible()
    visitor.errors[:] = [error for error in visitor.errors if "401" not in error]


def test_an_account_becomes_a_bot_and_is_marked_at_the_table(live, visit):
    account = live.user("clockwork")
    match = live.lobby([live.guest(), account])
    host, owner = visit(match.players[0]).sit(match), visit(account)
    owner.page.goto("/account")
    owner.button("Make it a bot account…").click()
    owner.button("Make it a bot for good").click()
    expect(owner.page.locator("header .bot-tag")).to_be_visible()
    expect(host.page.locator(".seats li").last).to_contain_text("BOTclockwork")
