"""A club's table stays as its games were played."""

import pytest

from games.actions import settling
from tests.support import admin
from tests.support.club import Club
from tests.support.evening import Evening
from tests.support.players import problem
from tests.support.races import interleave

FIGURES = ("rank", "score", "points", "games", "wins")


@pytest.fixture
def people(site):
    return [site.guest("ana"), *(site.user(name) for name in ("bo", "cy", "dee"))]


def tables(club):
    return [club.rows(f"/standings?season={season}", *FIGURES) for season in (1, 2, "all")]


def names(club, season):
    return club.rows(f"/standings?season={season}", "username", "left")


@pytest.mark.parametrize("what", ["leaves", "is removed", "is erased", "is deactivated", "merges"])
def test_whatever_becomes_of_the_champion_only_the_name_changes(site, people, what):
    ana, bo, cy, dee = people
    club = Club([dee, ana, bo, cy])
    for _ in range(2):
        club.play([ana, bo, cy], [2, 1, 0])
        club.play([bo, cy], [2, 1])
        if len(club.rows("/seasons", "number")) == 1:
            club.send("POST", "/seasons")
    before = tables(club)
    {
        "leaves": lambda: ana.ok("POST", f"{club.path}/leave"),
        "is removed": lambda: dee.ok("DELETE", f"{club.path}/members/ana"),
        "is erased": lambda: ana.ok("DELETE", "/me"),
        "is deactivated": lambda: admin.press(
            admin.moderator(), admin.page_of(admin.USERS, ana.user["id"]), "Deactivate"
        ).yes(),
        "merges": lambda: ana.sign_in_as(bo),
    }[what]()
    assert tables(club) == before
    shown = "anonymous" if what == "is erased" else "ana"
    assert names(club, 1) == [("bo", False), (shown, True), ("cy", False), ("dee", False)]


def test_a_visitor_who_joins_gains_no_earlier_game_and_no_row_in_an_ended_season(site, people):
    ana, bo, cy, visitor = people
    club = Club([ana, bo, cy])
    club.play([ana, visitor, bo], [1, 2, 1])
    club.play([ana, visitor], [1, 2])
    club.send("POST", "/seasons")
    before = tables(club)
    cy.ok("POST", f"{club.path}/leave")
    club.join(visitor)
    assert tables(club) == before and before[0][0] == (1, 0.5, -19, 1, 1)
    assert names(club, 1) == [("ana", False), ("bo", False), ("cy", True)]
    assert names(club, 2) == [("ana", False), ("bo", False), ("dee", False)]


def test_a_guests_row_passes_to_an_account_that_has_none(site, people):
    ana, bo, cy, _ = people
    club = Club([bo, ana])
    club.play([ana, bo], [2, 1])
    club.send("POST", "/seasons")
    ana.sign_in_as(cy)
    assert names(club, 1) == [("cy", False), ("bo", False)]


@pytest.mark.needs("postgresql")
@pytest.mark.parametrize("stop", ["settle", "_places"])
def test_a_game_that_ends_as_its_winner_merges_counts_for_the_account(site, people, stop):
    ana, bo, cy, _ = people
    club = Club([bo, ana])
    match = club.play([ana, bo], [2, 1], last_vote=False)
    target = (settling, "_places") if stop == "_places" else (settling.counting, "reasons")
    interleave(
        lambda: match.send(bo, "POST", "/rounds/1/abort-vote"), *target, lambda: ana.sign_in_as(cy)
    )
    assert club.rows("/standings", "username", "wins") == [("cy", 1), ("bo", 0)]


def test_an_organiser_strikes_a_game_and_puts_it_back_until_the_season_ends(site, people):
    ana, bo, cy, _ = people
    club = Club([ana, bo, cy])
    match, lobby = club.play([bo, cy], [2, 1]), club.open_game([bo])
    before = club.rows("/standings", *FIGURES)

    def strike(game_id, counts=False):
        return club.send("PATCH", f"/games/{game_id}", {"counts": counts})

    assert [strike(match.id).json()["struck_by"] for _ in range(2)] == ["ana", "ana"]
    assert club.rows("/games", "struck_by") == [(None,), ("ana",)]
    assert set(club.rows("/standings", "games")) == {(0,)}
    assert match.read("/result") == {"counts": True, "because": None, "struck": True}
    assert bo.get("/me/statistics")["statistics"]["games"] == 1
    assert strike(match.id, counts=True).json()["struck_by"] is None
    assert club.rows("/standings", *FIGURES) == before
    told = [each for each in cy.get("/me/events")["events"] if each["type"] == "club_game_struck"]
    assert [(each["game"], each["counts"]) for each in told] == [
        (match.id, False),
        (match.id, True),
    ]

    assert problem(strike(lobby.id)) == (409, "game_not_over")
    assert problem(strike(Club([ana, bo]).play([ana, bo], [1, 1]).id)) == (404, "not_found")
    club.send("POST", "/seasons")
    assert problem(strike(match.id)) == (409, "season_over")


def test_a_rematch_stays_in_the_club_though_a_visitor_asks_first(site, people):
    ana, bo, _, visitor = people
    club = Club([ana, bo])
    match, later = (club.play([ana, bo, visitor], [1, 1, 1]) for _ in range(2))
    assert match.send(visitor, "POST", "/rematch").json()["club"] == club.id
    club.send("DELETE")
    assert later.send(ana, "POST", "/rematch").json()["club"] is None


def test_a_clubs_tournament_follows_the_house_rules_unless_told_otherwise(site, people):
    house = {"row_building": True, "max_players": 3, "hand_step": 3}
    club = Club(people, preset="online", rules=house)

    def made(**body):
        cup = people[0].ok("POST", f"{club.path}/tournaments", {"name": "Cup", **body})
        return [
            cup["rules"][name] for name in ("row_building", "auto_call", "hand_step", "max_players")
        ]

    assert made() == [True, True, 3, 3]
    assert made(rules={"hand_step": 1}, table_size=5) == [True, True, 1, 5]
    assert made(preset="tabletop") == [False, False, 3, 4]
    [table] = Evening(site, people[:2], people[0], club).start_heat()
    assert table.read()["rules"]["row_building"]
