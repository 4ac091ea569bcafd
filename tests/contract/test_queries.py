"""A list makes the same few queries however long it is."""

import pytest

from games.models import Game
from games.sheets.api import ListsSheets
from ligretto_site.api import docs, views
from tests.support import in_process
from tests.support.club import Club
from tests.support.evening import Evening
from tests.support.players import quick_game
from tests.support.sheets import Sheet

QUERIES = {
    "/clubs/{club_id}/games": 5,
    "/clubs/{club_id}/members": 4,
    "/clubs/{club_id}/seasons": 4,
    "/clubs/{club_id}/tournaments": 6,
    "/clubs/{club_id}/sheets": 7,
    "/me/sheets": 5,
    "/me/clubs": 2,
    "/games": 3,
    "/games/{game_id}/events": 5,
    "/games/{game_id}/messages": 5,
    "/games/{game_id}/rounds": 3,
    "/games/{game_id}/rounds/{round_number}/moves": 4,
    "/leaderboard": 2,
    "/me/blocks": 2,
    "/me/events": 4,
    "/me/games": 3,
    "/me/invitations": 3,
    "/tokens": 2,
    "/tournaments": 4,
    "/users": 2,
    "/users/{username}/ratings": 3,
}


def path_of(route, parts, limit):
    return f"{route.format(**parts)}?limit={limit}" + "&search=p" * (route == "/users")


def test_every_list_is_counted_here():
    lists = {
        path.removeprefix("/api/v1")
        for path, methods in docs.openapi()["paths"].items()
        if any(each["name"] == "limit" for each in methods.get("get", {}).get("parameters", ()))
    }
    assert lists == QUERIES.keys()


@pytest.fixture
def lists(site):
    """Gives a function that makes every list longer, and then reads them all."""
    ana = site.user("ana")
    match = site.game(players=[ana, site.guest()], rules={"goal": {"rounds": 50}})
    club = Club([ana])
    parts = {"game_id": match.id, "round_number": 1, "username": "ana", "club_id": club.id}

    def grow(by):
        for _ in range(by):
            match.send(0, "POST", "/rounds/1/moves", {"type": "flip"})
        for _ in range(by):
            other = site.user(f"p{Game.objects.count()}")
            quick_game(site, [ana, other])
            site.lobby([other]).send(0, "POST", "/invitations", {"username": "ana"})
            Evening(site, [other, site.guest()]).start_heat()
            ana.ok("PUT", f"/me/blocks/{site.guest().name}")
            Club([other, ana])
            club.join(other)
            club.open_game([other])
            Sheet(ana, [ana, other], club).enter(1, (10, 0), (8, 2))
            club.send("POST", "/seasons")
            Evening(site, [other], other, club)
            ana.with_scopes("read")
            match.send(0, "POST", "/messages", {"text": "hi"})
        ana.get("/me/events")

    def read():
        found = {}
        for route in QUERIES:
            with in_process.statements() as made:
                page = ana.get(path_of(route, parts, limit=100))
            found[route] = len(made), len(page.get("results") or page["events"])
        return found

    return match, grow, read, parts


def test_each_list_makes_as_many_queries_at_two_sizes(lists):
    match, grow, read, _ = lists
    grow(1)
    small = read()
    grow(3)
    match.abort()
    match.confirm()
    large = read()
    assert {route: queries for route, (queries, _) in small.items()} == QUERIES
    assert {route: queries for route, (queries, _) in large.items()} == QUERIES
    assert [route for route in QUERIES if large[route][1] <= small[route][1]] == []


def test_a_long_page_is_the_same_from_a_child(site, lists, monkeypatch):
    match, grow, _, parts = lists
    grow(3)
    ana = match.players[0]
    paths = [path_of(route, parts, limit=2) for route in QUERIES]
    here, offloaded, offload = list(map(ana.get, paths)), [], views.offload
    for view in (views.View, ListsSheets):
        monkeypatch.setattr(view, "long_page", 1)
    monkeypatch.setattr(views, "offload", lambda *given: offloaded.append(1) or offload(*given))
    assert list(map(ana.get, paths)) == here and len(offloaded) == 18
