"""Keeping score: rounds, corrections, latecomers and the end."""

import csv
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import timedelta

import pytest
from django.db import connection
from django.utils import timezone

from games.queries import Viewer
from games.sheets import actions, models, rounds
from tests.support.players import problem
from tests.support.sheets import Sheet

INVALID = (400, "invalid")


@pytest.fixture
def sheet(site):
    return Sheet(site.guest(), ["Oma", "Jonas", "Lena"], goal={"points": 20})


def test_totals_count_complete_rounds_and_follow_a_correction(sheet):
    [first] = sheet.enter(1, (19, 4)).json()["rounds"]
    assert first["scores"] == [{"player": 0, "played": 19, "stack_left": 4, "points": 11}]
    assert (first["waiting_for"], sheet.column("total")) == ([1, 2], [0, 0, 0])
    assert problem(sheet.enter(2, (1, 1))) == (409, "round_incomplete")
    sheet.enter(1, None, (11, 0), (2, 9))
    sheet.enter(2, (12, 0), (5, 6), (8, 3))
    assert (sheet.column("total"), sheet.column("round_wins")) == ([23, 4, -14], [2, 1, 0])
    assert (sheet.read()["goal_met"], sheet.read()["status"]) == (True, "open")
    sheet.enter(1, (9, 4))
    assert (sheet.column("total"), sheet.column("round_wins")) == ([13, 4, -14], [1, 1, 0])
    assert not sheet.read()["goal_met"]
    assert problem(sheet.enter(4, (1, 1))) == (409, "round_incomplete")


@pytest.mark.parametrize(
    "scores",
    [
        [{"player": 0, "played": 41, "stack_left": 0}],
        [{"player": 0, "played": 0, "stack_left": 21}],
        [{"player": 0, "played": 21, "stack_left": 20}],
        [{"player": 0, "played": -1, "stack_left": 0}],
        [{"player": 0, "played": "7", "stack_left": 0}],
        [{"player": 0, "played": True, "stack_left": 0}],
        [{"player": 0, "played": 7}],
        [{"player": 0, "played": 7, "stack_left": 0}] * 2,
        [{"player": 0, "played": 7, "stack_left": 0}, {"player": 3, "played": 7, "stack_left": 0}],
        [7],
        [None],
        [[0, 7, 0]],
        [],
        {"0": [7, 0]},
    ],
)
def test_an_impossible_score_is_refused_and_changes_nothing(sheet, scores):
    before, answer = sheet.read(), sheet.send("PATCH", "/rounds/1", {"scores": scores})
    assert (problem(answer), list(answer.json()["errors"])) == (INVALID, ["scores"])
    assert sheet.read() == before


@pytest.mark.parametrize(
    "changes",
    [
        {"players": [{"name": "Oma"}]},
        {"players": [{"name": "Oma"}] * 13},
        {"players": ["Oma", "Jonas"]},
        {"players": [{"name": "Oma"}, {}]},
        {"players": [{"name": "Oma"}, {"name": " "}]},
        {"players": [{"name": "Oma"}, {"name": "Jo\nnas"}]},
        {"players": [{"name": "Oma"}, {"username": "ana"}]},
        {"goal": {"points": 0}},
        {"goal": 99},
    ],
)
def test_a_sheet_that_cannot_be_is_refused(site, changes):
    ana, body = site.user("ana"), {"players": [{"name": "Oma"}, {"name": "Jonas"}], **changes}
    answer = ana.send("POST", "/sheets", body)
    assert (problem(answer), list(answer.json()["errors"])) == (INVALID, list(changes))
    assert ana.get("/me/sheets")["results"] == []


def test_a_latecomer_starts_in_the_next_round_and_nobody_waits_for_a_leaver(sheet):
    sheet.enter(1, (19, 4), (11, 0))
    sheet.send("POST", "/players", {"name": "Opa"})
    assert problem(sheet.enter(1, None, None, None, (9, 1))) == INVALID
    sheet.send("PATCH", "/players/2", {"left": True})
    assert sheet.column("total") == [11, 11, 0, 0]
    assert sheet.enter(2, (10, 0)).json()["rounds"][1]["waiting_for"] == [1, 3]
    sheet.send("PATCH", "/players/0", {"left": True})
    sheet.enter(2, None, (2, 9), None, (4, 7))
    assert sheet.column("total") == [21, -5, 0, -10]
    assert sheet.send("POST", "/finish").json()["winners"] == [1]


def test_a_latecomer_with_no_round_does_not_win_on_zero(sheet):
    sheet.enter(1, (2, 9), (3, 9), (4, 9))
    sheet.send("POST", "/players", {"name": "Opa"})
    assert sheet.send("POST", "/finish").json()["winners"] == [2]


def test_only_the_last_round_is_deleted_and_a_latecomer_is_in_its_replacement(sheet):
    for number in (1, 2):
        sheet.enter(number, (10, 0), (9, 1), (8, 2))
    sheet.send("POST", "/players", {"name": "Opa"})
    assert problem(sheet.send("DELETE", "/rounds/1")) == INVALID
    assert sheet.send("DELETE", "/rounds/2").is_success
    assert problem(sheet.send("DELETE", "/rounds/2")) == (404, "not_found")
    assert sheet.enter(2, (10, 0)).json()["rounds"][1]["waiting_for"] == [1, 2, 3]


def test_a_finished_sheet_takes_no_score_until_it_is_opened_again(sheet):
    sheet.play([(10, 0), (10, 0), (8, 2)])
    assert (sheet.read()["status"], sheet.read()["winners"]) == ("finished", [0, 1])
    refused = [
        sheet.enter(1, (11, 0)),
        sheet.send("DELETE", "/rounds/1"),
        sheet.send("POST", "/players", {"name": "Opa"}),
        sheet.send("PATCH", "/players/0", {"left": True}),
        sheet.send("PATCH", body={"goal": {"rounds": 1}}),
    ]
    assert set(map(problem, refused)) == {(409, "game_over")}
    opened = sheet.send("DELETE", "/finish").json()
    assert (opened["status"], opened["ended_at"], opened["winners"]) == ("open", None, [])
    assert sheet.enter(1, (11, 0)).is_success


def test_a_sheet_holds_twelve_players_and_fifty_rounds(site):
    sheet = Sheet(site.guest(), list("abcdefghijkl"), goal={"points": 1000})
    assert problem(sheet.send("POST", "/players", {"name": "m"})) == (409, "game_full")
    models.Sheet.objects.update(rounds=[{str(player): [10, 0] for player in range(12)}] * 49)
    assert sheet.enter(50, *[(10, 0)] * 12).json()["goal_met"]
    assert problem(sheet.enter(51, (10, 0))) == (409, "game_over")


def test_playing_again_makes_one_sheet_for_those_who_stayed(site, sheet):
    assert problem(sheet.send("POST", "/again")) == (409, "game_not_over")
    sheet.send("PATCH", "/players/0", {"left": True})
    sheet.play([None, (10, 0), (8, 2)])
    new = sheet.send("POST", "/again", by=site.guest(), code=sheet.invite).json()
    assert [each["name"] for each in new["players"]] == ["Jonas", "Lena"]
    assert (new["goal"], new["invite"], new["may_delete"]) == ({"points": 20}, sheet.invite, False)
    assert sheet.send("POST", "/again").json()["id"] == sheet.read()["again"] == new["id"]
    assert sheet.send("GET", by=site.anonymous, code=sheet.watch).json()["again"] is None
    assert (
        site.anonymous.send("GET", f"/sheets/{new['id']}?invite={sheet.watch}").status_code == 404
    )


def test_the_csv_keeps_names_as_text(site):
    sheet = Sheet(site.guest(), ["=1+1", 'Zoë, "Z"']).play([(19, 4), (2, 9)])
    for suffix in ("?format=csv", "/scores.csv"):
        lines = sheet.send("GET", suffix).content.decode("utf-8-sig").splitlines()
        assert list(csv.reader(lines)) == [
            ["round", "player", "name", "played", "stack_left", "points"],
            ["1", "0", "'=1+1", "19", "4", "11"],
            ["1", "1", 'Zoë, "Z"', "2", "9", "-16"],
        ]


def test_only_an_old_sheet_with_no_round_is_tidied_away(site, sheet):
    used = Sheet(sheet.keeper)
    used.enter(1, (10, 0))
    models.Sheet.objects.update(created_at=timezone.now() - timedelta(days=31))
    young = Sheet(sheet.keeper)
    actions.tidy_up()
    assert [each["id"] for each in sheet.keeper.get("/me/sheets")["results"]] == [young.id, used.id]


def test_phones_that_save_at_once_lose_nothing(site):
    sheet, phones = Sheet(site.guest(), list("abcdefgh")), [site.guest() for _ in range(8)]

    def save(player):
        pairs = [None] * player + [(10 + player, 0)]
        return sheet.enter(1, *pairs, by=phones[player], code=sheet.invite).status_code

    with ThreadPoolExecutor(8) as threads:
        assert set(threads.map(save, range(8))) == {200}
    assert sheet.column("total") == list(range(10, 18))


@pytest.mark.needs("postgresql")
def test_two_processes_that_save_at_once_lose_nothing(site, monkeypatch):
    """One process queues a sheet's writes by itself, so this calls the action."""
    sheet, real = Sheet(site.guest()), rounds._round
    monkeypatch.setattr(rounds, "_round", lambda *its: (time.sleep(0.3), real(*its))[1])

    def save(player):
        score = {"player": player, "played": 10 + player, "stack_left": 0}
        with closing(connection):
            rounds.enter(sheet.id, Viewer(sheet.keeper.user["id"]), 1, [score])

    with ThreadPoolExecutor(2) as threads:
        list(threads.map(save, (0, 1)))
    assert sheet.column("total") == [10, 11]
