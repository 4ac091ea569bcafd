import html
import re
from datetime import timedelta
from urllib.parse import urljoin

import pytest
from django.contrib.auth.models import Permission
from django.utils import timezone

from games.models import Game
from tests.games.moderation.conftest import Trouble
from tests.support.admin import GAMES, TOKENS, ask, moderator, press, staff_with, superuser

LISTS = ["user", "token", "game", "round", "moveevent", "message", "report", "staffaction"]


def crawl(client):
    """Every page that links lead to. Of each list's filters, only one at a time."""
    waiting, seen = ["/admin/"], {}
    while waiting:
        if (url := waiting.pop()) in seen:
            continue
        seen[url] = answer = client.get(url)
        if url.startswith("/admin/"):
            text = re.sub(
                r'<(search|nav) id="changelist-filter".*?</\1>', "", answer.text, flags=re.S
            )
            for link in re.findall(r'<a [^>]*href="([^"#]+)"', text):
                waiting.append(urljoin(url, html.unescape(link)).split("?_changelist_filters")[0])
    return seen


@pytest.mark.parametrize("who", ["moderator", "viewer", "adder", *LISTS])
def test_every_link_that_staff_are_shown_opens(site, who):
    trouble, root = Trouble(site, visibility="private"), superuser()
    trouble.match.play(0, "flip")
    press(root, trouble.report(), "Mute").yes()
    ask(root, GAMES, "verify", trouble.match.id)
    ask(root, TOKENS, "revoke", trouble.bo.get("/tokens")["results"][0]["id"], confirmed="yes")
    viewing = Permission.objects.filter(codename__startswith="view_")
    rights = {"viewer": [each.codename for each in viewing], "adder": ["view_user", "add_user"]}
    client = moderator() if who == "moderator" else staff_with(*rights.get(who, [f"view_{who}"]))

    pages = crawl(client)
    assert {url: page.status_code for url, page in pages.items() if page.status_code >= 400} == {}
    assert len(pages) >= 5
    invite = trouble.match.read()["invite"]
    assert [url for url, page in pages.items() if invite in page.text] == []


def test_the_first_page_counts_what_the_viewer_may_see(site, trouble):
    trouble.report()
    for days in (1, 29, 30):
        made = timezone.now() - timedelta(days=days)
        Game.objects.filter(pk=site.lobby(1).id).update(created_at=made)
    site.game().abort()

    def shown(client):
        text = client.get("/admin/").text
        figures = re.findall(r"<strong>(\d+)</strong> ([\w ]+)</a>", text)
        return figures, [int(games) for games in re.findall(r": (\d+)</title></rect>", text)]

    games, reports = [("2", "Games in play"), ("3", "Lobbies")], [("1", "Open reports")]
    assert shown(moderator()) == (games + reports, [1, *[0] * 27, 1, 2])
    assert shown(staff_with("view_report")) == (reports, [])
    assert shown(staff_with("view_user", name="other")) == ([], [])
