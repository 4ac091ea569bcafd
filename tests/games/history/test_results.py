"""Where a finished game counts, and that nobody settles that for themselves."""

import pytest

from games.actions import staff
from games.history.sample import sample_record
from tests.support import admin
from tests.support.club import Club
from tests.support.evening import Evening
from tests.support.players import RIVALS, deal_now, dealt_game, lay_ones, problem, quick_game


@pytest.fixture
def people(site):
    return [site.user(name) for name in ("ana", "bo", "cy")]


def counted(site, club, ana, cy):
    """In how many games ana is counted, wherever games are counted."""
    versus = "/users/ana/versus/bo"
    return {
        "rating": len(site.anonymous.get("/users/ana/ratings")["results"]),
        "profile": site.anonymous.get("/users/ana")["statistics"]["games"],
        "own": ana.get("/me/statistics")["statistics"]["games"],
        "versus, to a stranger": site.anonymous.get(versus)["games"],
        "versus, to a member": cy.get(versus)["games"],
        "versus, to them": ana.get(versus)["games"],
        "club": dict(club.rows("/standings", "username", "games"))["ana"],
    }


@pytest.mark.parametrize(
    ("kind", "because", "where"),
    [
        ("plain", None, "1111111"),
        ("private", None, "0010111"),
        ("handicap", None, "0010011"),
        ("set_deals", "set_deals", "0000000"),
        ("no_play", "no_play", "0000000"),
        ("voided", "voided", "0000000"),
        ("voided and private", "voided", "0000000"),
        ("removal, so private", "removal", "0000000"),
        ("cancelled", "cancelled", "0000000"),
    ],
)
def test_where_a_game_counts(site, people, kind, because, where):
    ana, bo, cy = people
    club = Club(people)
    options = {"visibility": "private" if "private" in kind else "public"}
    if kind == "set_deals":
        options |= {"deals": [RIVALS], "rules": {"row_size": 3}}
    match = club.open_game([ana, bo, site.guest()][: 3 if because == "removal" else 2], **options)
    if kind == "handicap":
        match.send(ana, "PATCH", "/seats/1", {"stack_size": 9})
    match.send(ana, "POST", "/start")
    deal_now(match)
    for seat in (0,) if kind == "no_play" else (0, 1):
        lay_ones(match, seat, 1)
    assert match.read("/result")["because"] == "unfinished"
    if because == "removal":
        match.send(ana, "DELETE", "/seats/2").raise_for_status()
    staff.cancel(match.id) if kind == "cancelled" else match.abort()
    if because == "voided":
        admin.press(admin.moderator(), admin.page_of(admin.GAMES, match.id), "Void the game").yes()

    assert match.read("/result") == {"counts": not because, "because": because, "struck": False}
    figures = counted(site, club, ana, cy)
    assert figures == dict(zip(figures, map(int, where), strict=True))


def test_an_import_does_not_count(site):
    game = site.guest().ok("POST", "/imports", sample_record())
    assert not site.anonymous.get(f"/games/{game['id']}/result")["counts"]


def test_a_winner_whom_the_referee_removes_keeps_nothing(site, people):
    ana, bo, cy = people
    club = Club(people)
    rules = {"goal": {"rounds": 1}, "countdown_seconds": 3}
    cup = Evening(site, [ana, bo, site.guest()], cy, club, visibility="public", rules=rules)
    [table] = cup.start_heat()
    deal_now(table)
    for seat, player in enumerate(table.players):
        lay_ones(table, seat, 1 + (player is ana))
    cup.send("DELETE", "/players/ana").raise_for_status()
    table.abort()
    assert table.read("/result")["because"] == "voided"
    assert set(counted(site, club, ana, cy).values()) == {0}
    assert [each["games"] for each in cup.read("/standings")["results"]] == [1, 1, 1]


def test_the_host_of_a_clubs_game_cannot_remove_a_member_once_it_is_dealt(site, people):
    match = Club(people).open_game(people)
    match.send(0, "DELETE", "/seats/2").raise_for_status()
    match.send(0, "POST", "/start")
    deal_now(match)
    assert problem(match.act(0, "DELETE", "/seats/1")) == (403, "forbidden")


def test_a_break_on_the_score_sheet_makes_nobody_absent_until_someone_confirms(site, people, clock):
    match = quick_game(site, people[:2], rules={"goal": {"rounds": 2}, "confirm_seconds": None})

    def absent():
        return [seat["absent"] for seat in match.read("/presence")["seats"]]

    for _ in range(60):
        clock.advance(5)
    assert absent() == [False, False]
    match.act(1, "POST", "/rounds/1/confirm")
    assert problem(match.act(1, "DELETE", "/seats/0?absent=true")) == (409, "seat_changed")
    for _ in range(37):
        clock.advance(5)
    assert absent() == [True, False]


def test_a_seat_that_is_absent_itself_drops_nobody(site, people, clock):
    match = dealt_game(site, people[:2], {"idle_seconds": None})
    for _ in range(37):
        clock.advance(5)
    for query in ("", "?absent=true"):
        assert problem(match.act(0, "DELETE", f"/seats/1{query}")) == (403, "forbidden")
    match.play(0, "flip")
    assert match.act(0, "DELETE", "/seats/1").json()["winners"] == [0]


def test_stacks_that_someone_has_agreed_to_change_only_in_their_favour(site, people):
    match = quick_game(site, people, rules={"goal": {"rounds": 2}}, rated=False)

    def sets(seat, size):
        return match.act(0, "PATCH", f"/seats/{seat}", {"stack_size": size}).status_code

    match.act(0, "POST", "/rounds/1/confirm")
    assert [sets(0, 9), sets(1, 11)] == [200, 200]
    match.act(1, "POST", "/rounds/1/confirm")
    assert [sets(0, 3), sets(1, 20), sets(2, 11), sets(0, 12), sets(1, 8)] == [409] * 3 + [200] * 2
    match.act(2, "POST", "/rounds/1/confirm")
    assert match.read()["deal_at"] and [sets(0, 3), sets(0, 20)] == [409, 409]


@pytest.mark.parametrize("is_alone", [False, True])
@pytest.mark.parametrize(
    ("options", "first", "change", "because"),
    [
        ({"pauses": 3}, None, ("PATCH", "", {"pauses": 0}), "rules"),
        ({"rules": {}}, None, ("PATCH", "", {"rules": {"countdown_seconds": 3}}), "rules"),
        ({}, {"stack_size": 5}, ("PATCH", "/seats/0", {"stack_size": 10}), "rules"),
        ({"bots": ["easy"]}, None, ("DELETE", "/seats/1"), "bots"),
    ],
)
def test_no_change_makes_a_lobby_rated_once_a_second_person_has_sat_down(
    site, people, options, first, change, because, is_alone
):
    ana, bo, _ = people
    match = site.lobby([ana], **{"rules": {"countdown_seconds": 3}, **options})
    if first:
        match.send(ana, "PATCH", "/seats/0", first)
    steps = [(bo, "POST", "/join"), (ana, *change)]
    for step in [*(steps[::-1] if is_alone else steps), (ana, "POST", "/start")]:
        match.send(*step).raise_for_status()
    deal_now(match)
    assert match.read("/rating")["because"] == (None if is_alone else because)
