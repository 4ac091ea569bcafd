import re

import pytest
from django.contrib.admin.models import LogEntry

from tests.support import admin
from tests.support.admin import GAMES, USERS, page_of
from tests.support.players import quick_game


@pytest.fixture
def players(site):
    return [site.user(name) for name in ("cheat", "puppet", "ana")]


def ratings(site):
    return {row["username"]: row["games"] for row in site.anonymous.get("/leaderboard")["results"]}


def test_a_moderator_voids_a_game_once(site, players):
    match, mod = quick_game(site, players[:2]), admin.moderator()
    assert "0.0 to " in mod.get(page_of(GAMES, match.id)).text
    question = admin.press(mod, page_of(GAMES, match.id), "Void the game")
    assert match.read("/rating")["rated"]

    assert "Voided 1 game." in admin.told(question.yes())
    assert "Nothing has changed" in admin.told(question.yes())
    assert (match.read("/rating")["because"], ratings(site)) == ("voided", {})
    assert "Void the game" not in admin.buttons(mod, page_of(GAMES, match.id))
    assert LogEntry.objects.count() == 1


def test_a_players_page_shows_whom_their_wins_came_from_and_voids_them_all(site, players):
    (cheat, puppet, ana), mod = players, admin.moderator()
    for pair in [[cheat, puppet]] * 3 + [[ana, cheat], [cheat, ana], [ana, puppet]]:
        quick_game(site, pair)
    page = page_of(USERS, cheat.user["id"])
    rows = re.findall(
        r">(\w+)</bdi></a>\s*</td>\s*<td>(\d+)</td>\s*<td>(\d+)</td>", mod.get(page).text
    )
    assert rows == [("puppet", "3", "3"), ("ana", "1", "2")]

    done = admin.press(mod, page, "Void their rated games").yes()
    assert "Voided 5 games." in admin.told(done)
    assert ratings(site) == {"ana": 1, "puppet": 1}


def test_voiding_needs_leave_to_change_games(site, players):
    match = quick_game(site, players[:2])
    staff = admin.staff_with("view_game", "view_user", "change_user")
    for url, action, row in (
        (GAMES, "void", match.id),
        (USERS, "void_games", players[0].user["id"]),
    ):
        assert not [label for label in admin.buttons(staff, page_of(url, row)) if "Void" in label]
        admin.ask(staff, url, action, row, confirmed="yes")
    assert match.read("/rating")["rated"]
