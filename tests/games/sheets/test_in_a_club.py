"""A club's sheets: its table, its seasons, and who may."""

import pytest

from games.sheets import limits
from tests.support.club import Club
from tests.support.players import problem
from tests.support.sheets import Sheet

ROW = ("username", "score", "points", "games", "wins")


@pytest.fixture
def people(site):
    return [site.user(name) for name in ("ana", "bo", "cy")]


@pytest.fixture
def club(people):
    return Club(people)


def played(club, query=""):
    return [row for row in club.rows(f"/standings{query}", *ROW) if row[3]]


def test_the_table_counts_both_kinds_or_either(club, people):
    ana, bo, _ = people
    club.play([ana, bo], [2, 1])
    sheet = Sheet(bo, [club.add("Oma"), bo, "A visitor", ana], club)
    assert sheet.read()["goal"] == {"rounds": 1}
    sheet.enter(1, (19, 4), (8, 3), (30, 0), (2, 9))
    assert played(club, "?cards=real") == []
    sheet.send("POST", "/finish")
    real = [("Oma", 1, 11, 1, 1), ("bo", 0.5, 2, 1, 0), ("ana", 0, -16, 1, 0)]
    assert played(club, "?cards=real") == real
    assert played(club, "?cards=online") == [("ana", 1, -18, 1, 1), ("bo", 0, -19, 1, 0)]
    assert played(club) == [("Oma", 1, 11, 1, 1), ("ana", 1, -34, 2, 1), ("bo", 0.5, -17, 2, 0)]
    assert ana.get("/me/statistics")["statistics"]["games"] == 1


def test_a_result_goes_when_its_sheet_is_opened_again_or_deleted(club, people):
    sheet = Sheet(people[0], people[:2], club).play([(10, 0), (8, 2)])
    sheet.send("POST", "/finish")
    assert played(club) == [("ana", 1, 10, 1, 1), ("bo", 0, 4, 1, 0)]
    sheet.send("DELETE", "/finish", by=people[2])
    assert played(club) == []
    sheet.play([(8, 2), (10, 0)])
    assert played(club) == [("bo", 1, 10, 1, 1), ("ana", 0, 4, 1, 0)]
    sheet.send("DELETE")
    assert played(club) == []


@pytest.mark.parametrize("rounds", [[], [[(10, 0), (0, 10), (9, 1)]], [[(10, 0), (8, 2), None]]])
def test_a_sheet_counts_only_if_two_members_laid_a_card_in_complete_rounds(club, people, rounds):
    Sheet(people[0], [*people[:2], "A visitor"], club).play(*rounds)
    assert played(club) == []


def test_it_counts_for_those_who_were_members_as_it_ended(club, people):
    ana, bo, cy = people
    sheet = Sheet(ana, people, club)
    cy.ok("POST", f"{club.path}/leave")
    sheet.play([(10, 0), (8, 2), (20, 0)])
    club.join(cy)
    bo.ok("POST", f"{club.path}/leave")
    assert played(club) == [("ana", 1, 10, 1, 1), ("bo", 0, 4, 1, 0)]


def test_an_ended_season_keeps_its_sheets_and_an_open_one_counts_in_the_next(club, people):
    done, later = Sheet(people[0], people[:2], club), Sheet(people[0], people[1:], club)
    done.play([(10, 0), (8, 2)])
    club.send("POST", "/seasons")
    refused = [
        done.send("DELETE", "/finish"),
        done.send("DELETE"),
        done.enter(1, (1, 9)),
        done.send("PATCH", body={"name": "x"}),
        done.send("PATCH", "/players/0", {"name": "x"}),
    ]
    assert set(map(problem, refused)) == {(409, "season_over")}
    later.play([(10, 0), (8, 2)])
    assert [row[0] for row in played(club, "?season=1")] == ["ana", "bo"]
    assert [row[0] for row in played(club)] == ["bo", "cy"]
    assert done.send("POST", "/again").status_code == 201


def test_a_removed_keeper_loses_the_sheet_and_its_codes(club, people):
    ana, bo, _ = people
    sheet = Sheet(bo, [ana, bo], club).play([(10, 0), (8, 2)])
    club.send("DELETE", "/members/bo")
    for code in (None, sheet.invite, sheet.watch):
        assert problem(sheet.send("GET", code=code)) == (404, "not_found")
        assert problem(sheet.send("DELETE", "/finish", code=code)) == (404, "not_found")
    assert bo.get("/me/sheets")["results"] == []
    assert len(played(club)) == 2


def test_a_visitor_with_the_invite_cannot_add_a_member_or_see_the_others(site, club, people):
    sheet, visitor = Sheet(people[0], people[:2], club), site.user("dee")
    for by, username in ((visitor, "cy"), (people[0], "dee"), (people[0], "bo")):
        answer = sheet.send("POST", "/players", {"username": username}, by, sheet.invite)
        assert problem(answer) == (400, "invalid")
    assert visitor.get(f"{club.path}/sheets?invite={club.invite}")["results"] == []
    assert sheet.send("POST", "/players", {"username": "CY"}).json()["players"][2]["name"] == "cy"


def test_a_connected_app_cannot_delete_another_members_sheet(club, people):
    sheet = Sheet(people[1], club=club)
    for by in (people[0].with_scopes("play"), people[2]):
        assert problem(sheet.send("DELETE", by=by)) == (403, "forbidden")
    assert sheet.send("GET", by=people[0].with_scopes("read")).json()["invite"] is None
    assert sheet.send("DELETE", by=people[0]).status_code == 204


def test_a_deleted_club_leaves_its_sheets_to_their_keepers(club, people):
    sheet = Sheet(people[1], people[:2], club).play([(10, 0), (8, 2)])
    club.send("POST", "/seasons")
    club.send("DELETE")
    assert sheet.read()["club"] is None and sheet.send("GET", by=people[0]).status_code == 404
    assert sheet.send("DELETE").status_code == 204


def test_a_club_and_a_keeper_have_only_so_many_open_sheets(club, people, monkeypatch, settings):
    settings.RATE_LIMITS = True
    monkeypatch.setattr(limits, "MOST_OPEN_IN_A_CLUB", 1)
    monkeypatch.setattr(limits, "OPEN_SHEETS", limits.OPEN_SHEETS._replace(most=1))
    done, body = Sheet(people[0], club=club).play(), {"players": [{"name": "a"}, {"name": "b"}]}
    Sheet(people[0], club=club)
    assert problem(people[1].send("POST", f"{club.path}/sheets", body)) == (409, "too_many_games")
    assert problem(done.send("DELETE", "/finish")) == (409, "too_many_games")
    assert people[0].send("POST", "/sheets", body).json()["limit"] == "sheets"
