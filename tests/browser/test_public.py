import re
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, Visitor
from tests.support.mail import Mail
from tests.support.players import PASSWORD, Site
from tests.support.server import Server

pytestmark = pytest.mark.needs("chromium")


def test_from_a_sign_up_code_by_way_of_a_forgotten_password_to_a_game(browser, tmp_path):
    settings = {"LIGRETTO_SIGN_UP_CODE": "sesame", "LIGRETTO_NAME": "<Cards>"}
    with Mail() as mail, Server(tmp_path, **mail.settings, **settings) as server:
        server.python(
            "Page.objects.create(title='Privacy', slug='privacy', text='We keep little.')"
        )
        ana, stranger = Visitor(browser, server.url), Visitor(browser, server.url, **PHONE)
        page, dialog = ana.page, ana.page.get_by_role("dialog")

        def open_link():
            page.goto("{}#token={}".format(*mail.next_link()))

        def fill_in(password, press):
            dialog.get_by_label("Username").fill("ana")
            dialog.get_by_label("Password", exact=True).fill(password)
            dialog.get_by_role("button", name=press, exact=True).click()
            expect(ana.button("Sign out")).to_be_visible()

        page.goto("/#code=sesame")
        ana.button("Register").click()
        expect(dialog.get_by_role("link", name="Privacy")).to_be_visible()
        fill_in(PASSWORD, "Create account")
        page.goto("/account")
        page.get_by_label("Address").fill("ana@example.org")
        page.get_by_label("Your password").fill(PASSWORD)
        ana.button("Save the address").click()
        ana.sees("counts once you open the link")
        open_link()
        ana.button("Confirm").click()
        ana.sees("ana@example.org is confirmed")
        with page.expect_download() as saved:
            ana.button("Download my data").click()
        assert b"ana@example.org" in ZipFile(saved.value.path()).read("account.json")

        ana.button("Sign out").first.click()
        ana.button("Sign in").click()
        ana.button("I forgot my password").click()
        page.get_by_label("Username or email").fill("ana@example.org")
        ana.button("Mail me a link").click()
        ana.sees("a link is on its way")
        open_link()
        page.get_by_label("New password").fill("something that I will remember")
        ana.button("Set the password").click()
        ana.sees("Your password is changed")
        ana.button("Sign in").click()
        fill_in("something that I will remember", "Sign in")
        ana.button("Play against bots").click()
        ana.wait_for_socket()

        stranger.page.goto("/")
        stranger.button("Come in").tap()
        for code, outcome in (
            ("guess", "not this site\u2019s sign-up code"),
            ("sesame", "against bots"),
        ):
            stranger.page.get_by_label("Sign-up code").fill(code)
            stranger.button("Go on").tap()
            stranger.sees(outcome)
        stranger.button("Play against bots").tap()
        stranger.sees("Round 1 ·")
        reader = Visitor(browser, server.url)
        reader.page.goto("/pages/privacy")
        server.run("announce", "<b>Back at 21:10. " * 9).check_returncode()
        for visitor in (ana, stranger, reader):
            visitor.sees("<b>Back at 21:10")
        reader.sees("We keep little.")
        expect(reader.page).to_have_title("Privacy · <Cards>")
        banner, table = (
            stranger.page.locator(it).bounding_box() for it in ("#announcement", ".table")
        )
        assert banner["y"] + banner["height"] <= table["y"] + 1 <= 642 - table["height"]
        for visitor in (ana, stranger, reader):
            assert [each for each in visitor.errors if not re.search("403|401", each)] == []
            visitor.context.close()


@pytest.mark.needs("chromium")
def test_a_long_announcement_is_whole_and_in_sight_on_a_scrolled_phone(tmp_path, browser):
    with Server(tmp_path) as server:
        server.run("announce", "We will be back at nine. " * 11).check_returncode()
        reader = Visitor(browser, server.url, Site(server.url).guest(), **PHONE)
        reader.page.goto("/account")
        reader.button("Download my data").scroll_into_view_if_needed()
        shown = reader.page.locator("#announcement p")
        expect(shown).to_be_in_viewport(ratio=1)
        assert shown.evaluate("(it) => it.scrollHeight <= it.clientHeight")
        reader.context.close()
