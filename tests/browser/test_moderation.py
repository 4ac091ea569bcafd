"""From a player's report to a clean site, on two processes."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support import services
from tests.support.browser import Visitor
from tests.support.players import PASSWORD, Site
from tests.support.server import Server

pytestmark = pytest.mark.needs("chromium", "postgresql", "redis-server")

MAKE_A_MODERATOR = """
from django.contrib.auth.models import Group
from accounts.models import User
User.objects.filter(username="keeper").update(is_staff=True)
User.objects.get(username="keeper").groups.add(Group.objects.get(name="Moderators"))
"""


@pytest.fixture
def servers(tmp_path):
    redis = services.Redis().start()
    shared = {"DATABASE_URL": services.shared_postgresql().new_database(), "REDIS_URL": redis.url}
    try:
        with Server(tmp_path / "a", **shared) as a, Server(tmp_path / "b", **shared) as b:
            yield a, b
    finally:
        redis.kill()


def test_an_abusive_host_is_reported_and_cleared_while_the_others_play_on(browser, servers):
    a, b = servers
    site = Site(a.url)
    host, ana, bo, _ = (site.user(name) for name in ("FoulName", "ana", "bo", "keeper"))
    a.run("shell", "-c", MAKE_A_MODERATOR).check_returncode()
    # One card a flip, or the round could be blocked once the host has gone.
    match = site.game(players=[host, ana, bo], name="foul game", rules={"hand_step": 1})
    match.act(host, "POST", "/messages", {"text": "foul words"})
    reporter, bystander = (
        Visitor(browser, a.url, ana).sit(match),
        Visitor(browser, b.url, bo).sit(match),
    )

    reporter.button("Report what FoulName said").click()
    reporter.button("Send the report").click()
    reporter.sees("Staff will look at it")

    staff = Visitor(browser, b.url)
    staff.page.goto("/admin/moderation/report/")
    staff.page.get_by_label("Username").fill("keeper")
    staff.page.get_by_label("Password").fill(PASSWORD)
    staff.button("Log in").click()
    staff.page.get_by_role("link", name="Report 1").click()
    for evidence in ("FoulName", "foul game", "foul words"):
        staff.sees(evidence)
    staff.page.set_viewport_size({"width": 360, "height": 640})
    too_wide = """[...document.querySelectorAll('#content *')]
        .filter((it) => it.getBoundingClientRect().right > 360).map((it) => it.outerHTML)"""
    assert staff.page.evaluate(too_wide) == []
    for action in (
        "Rename",
        "Blank the name",
        "Hide the message",
        "Deactivate",
        "Close the report",
    ):
        staff.button(action).click()
        staff.button(re.compile("^Yes")).click()
        expect(staff.page.locator(".messagelist .success")).to_be_visible()

    for seat, visitor in ((1, reporter), (2, bystander)):
        expect(visitor.page.locator(".seat.left")).to_have_count(1)
        assert "foul" not in (visitor.page.title() + visitor.page.inner_html("body")).lower()
        visitor.spot("hand").click()
        services.eventually(lambda seat=seat: match.read()["round"]["cards"][seat]["discard_count"])
    match.abort()

    game = match.read()
    assert (game["status"], game["host"]) == ("scoring", 1)
    routes = [f"{match.path}?at={seq}" for seq in range(1, game["seq"] + 1)]
    routes += [
        match.path + part for part in ("", "/events", "/record", "/rounds", "/rounds/1/moves")
    ]
    routes += ["/games", "/games?player=ana", "/users/ana", "/leaderboard"]
    for reader in (site.anonymous, Site(b.url).anonymous):
        assert "foul" not in json.dumps([reader.get(route) for route in routes]).lower()
        assert reader.send("GET", "/users/FoulName").status_code == 404
        with reader.socket(match, "?after=0") as socket:
            assert "foul" not in json.dumps(socket.events_through(game["seq"])).lower()
    for path, ready in (
        ("/", ".games a"),
        ("/users/ana", ".games a"),
        (f"{match.path}?at=1", ".replay"),
    ):
        bystander.page.goto(path)
        expect(bystander.page.locator(ready).first).to_be_visible()
        assert "foul" not in bystander.page.content().lower()
    assert reporter.errors + bystander.errors == []
    for visitor in (reporter, bystander, staff):
        visitor.context.close()
