import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, Visitor
from tests.support.evening import Evening, play_a_little
from tests.support.players import Player, Site
from tests.support.server import Server
from tests.support.services import eventually

pytestmark = pytest.mark.needs("chromium")


def test_an_organiser_runs_three_heats_for_thirteen_from_one_page(browser, tmp_path):
    with Server(tmp_path) as server:
        site = Site(server.url)
        evening = Evening(site, 0)
        organiser = Visitor(
            browser, server.url, evening.organiser, viewport={"width": 1920, "height": 1080}
        )
        organiser.page.goto("/")
        organiser.button("Run a tournament").click()
        organiser.page.get_by_label("Name of the tournament").fill("Friday night")
        organiser.page.get_by_label("Rounds in a heat").fill("1")
        organiser.page.locator("[name=preset]").select_option("online")
        organiser.page.get_by_label("Private").check()
        organiser.button("Create").click()
        organiser.sees("Nobody has entered yet")
        evening.path, evening.invite = re.search(
            r"(/tournaments/\w+)\?invite=(\w+)", organiser.page.url
        ).groups()

        guest = Visitor(browser, server.url, **PHONE)
        guest.page.goto(organiser.page.url)
        guest.page.get_by_label("Your name").fill("Ana")
        guest.button("Enter").tap()
        guest.sees("You are in")
        token = guest.page.evaluate("localStorage['ligretto.token']")
        evening.players.append(Player(site, {"username": "Ana"}, token))
        for name in ["Bo", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal", "Ivy", "Jo", "Kai", "Lu"]:
            evening.enter(site.guest(name))

        for heat in (1, 2, 3):
            organiser.button(f"Start heat {heat}").dblclick()
            organiser.sees(f"Heat {heat} of 3")
            expect(guest.page.locator(".bar button.stack")).to_be_visible()
            tables = evening.tables()
            if heat == 1:
                evening.enter(site.guest("Late"))
            if heat == 2:
                organiser.button("Remove Bo").click()
                organiser.button("Remove").click()
                organiser.sees("Bo (removed)")
                server.restart()
            for table in tables:
                eventually(lambda table=table: table.read()["round"])
                play_a_little(table, moves=6)
            guest.sees("Download the standings")

        organiser.sees("Finished · 12 players")
        expected = evening.standings_by_the_records("Bo")
        assert evening.standings() == expected
        for name, rank, score, *_ in expected:
            row = organiser.page.get_by_role("row").filter(
                has=organiser.page.get_by_text(name, exact=True)
            )
            expect(row).to_contain_text(re.compile(rf"^{rank}{name}.*{score:.2f}"))
        organiser.page.get_by_role("link", name="Review").first.click()
        organiser.sees("What mattered")
        assert [e for e in organiser.errors + guest.errors if "ERR_CONNECTION" not in e] == []
        for visitor in (organiser, guest):
            visitor.context.close()


def test_an_organiser_who_plays_has_no_referees_buttons_but_finishes_once_alone(live, visit):
    organiser, rival = live.guest(), live.guest()
    evening = Evening(live, [organiser, rival], organiser)
    play_a_little(*evening.start_heat(), moves=4)
    page = visit(organiser)
    page.page.goto(evening.path)
    page.sees("Download the standings")
    expect(page.button(re.compile("^Remove|^Finish"))).to_have_count(0)
    rival.ok("POST", f"{evening.path}/leave")
    page.button("Finish now").click()
    page.button("Finish it").click()
    page.sees("Finished")
