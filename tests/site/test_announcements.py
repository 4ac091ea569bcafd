"""Announcements, and the operator's own pages."""

import pytest
from django.core.management import CommandError, call_command
from django.test import Client

from games.matchmaking import actions as seeks
from games.tournaments.scheduler import Scheduler
from tests.support import admin
from tests.support.evening import Evening
from tests.support.players import problem, quick_game


def test_with_no_new_games_those_in_play_go_on_and_the_rest_wait(site, clock):
    lobby, playing, root = site.lobby(), site.game(), admin.superuser()
    over = quick_game(site, [site.guest(), site.guest()])
    evening = Evening(site, 2, starts_at=clock.now.isoformat())
    waiting = [site.guest() for _ in range(2)]
    sought = [each.ok("POST", "/seeks")["id"] for each in waiting]
    call_command("announce", "Back at\n21:10", "--no-new-games", "--minutes=1")
    shown = site.anonymous.get("/site")
    assert (shown["announcement"]["text"], shown["new_games"]) == ("Back at 21:10", False)
    for refusal in (
        site.guest().send("POST", "/games"),
        site.guest().send("POST", "/seeks"),
        lobby.send(0, "POST", "/start"),
        over.send(0, "POST", "/rematch"),
        evening.send("POST", "/heats"),
    ):
        assert problem(refusal) == (503, "maintenance") and refusal.headers["Retry-After"] == "60"

    def has_begun():
        for chore in Scheduler().due():
            chore()
        return evening.read()["status"] == "playing"

    seeks.seat(sought)
    assert not has_begun() and waiting[0].get("/me/games")["results"] == []
    playing.abort()
    playing.confirm()
    assert playing.read()["round"]["number"] == 2
    assert "still being played: 1." in root.get("/admin/").text
    clock.advance(61)
    assert has_begun() and site.anonymous.get("/site")["announcement"] is None
    assert "still being played" not in root.get("/admin/").text


def test_staff_post_one_replace_it_and_take_it_down(site):
    root, listing = admin.superuser(), "/admin/ligretto_site/announcement/"
    call_command("announce", "Earlier", "--no-new-games", "--minutes=99")
    root.post(f"{listing}add/", {"text": "<b>Later", "minutes": 5})
    shown = site.anonymous.get("/site")
    assert (shown["announcement"]["text"], shown["new_games"]) == ("<b>Later", True)
    latest = root.get(listing).context["cl"].result_list[0]
    admin.press(root, admin.page_of(listing, latest.pk), "Take it down")
    assert site.anonymous.get("/site")["announcement"] is None
    assert admin.moderator().get(f"{listing}add/").status_code == 403
    for wrong in ([], ["x", "--clear"], ["x", "--minutes=0"], ["x" * 301]):
        with pytest.raises(CommandError):
            call_command("announce", *wrong)


def test_the_operators_pages_stay_text_and_are_linked_from_every_foot(site, settings):
    settings.SITE_NAME, browser = "<Cards> & Co", Client()
    page = {"title": "<i>Privacy", "slug": "privacy", "text": "<script>x\n\nhttps://example.org"}
    admin.superuser().post("/admin/ligretto_site/page/add/", page)
    assert site.anonymous.get("/site")["pages"] == [
        {"title": "<i>Privacy", "url": "/pages/privacy"}
    ]
    text = browser.get("/pages/privacy").text
    assert "<p>&lt;script&gt;x</p>" in text and '<a href="https://example.org"' in text
    for path in ("/", "/account", site.lobby().path, "/pages/none", "/api/v1/docs"):
        text = browser.get(path).text
        assert '<a href="/pages/privacy">&lt;i&gt;Privacy</a>' in text and "<Cards>" not in text
    manifest = browser.get("/manifest.webmanifest").json()
    assert manifest["name"] == settings.SITE_NAME and len(manifest["icons"]) == 2
    assert "Disallow: /admin/" in browser.get("/robots.txt").text
