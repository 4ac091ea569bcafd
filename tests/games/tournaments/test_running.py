import csv
from unittest import mock

import pytest
from django.db import OperationalError

from accounts import actions as accounts
from examples.play_match import choose_move
from games.history.audit import audit
from games.models import Game
from games.tournaments import heats, limits
from games.tournaments.models import HeatTable
from ligretto_site.core.problems import Problem
from tests.support import admin
from tests.support.evening import BRIEF, Evening, play_a_little
from tests.support.players import PASSWORD, problem


def test_a_heat_is_standard_tables_that_count_down(site, wait):
    evening = Evening(site, 5, rules={}, table_size=3)
    tables = evening.start_heat()
    rules = [table.read()["rules"] for table in tables]
    assert [(r["max_players"], r["shuffle_on_pickup"]) for r in rules] == [(3, False), (2, True)]
    assert (rules[0]["goal"], rules[0]["level_ms"]) == ({"rounds": 3}, 150)
    assert problem(evening.send("POST", "/heats")) == (409, "heat_not_over")
    wait(3)
    for table in tables:
        assert (table.read()["status"], table.read()["part_of"]) == ("playing", evening.path)
        [told, _] = table.players[0].get("/me/events")["events"]
        assert (told["type"], told["game"]) == ("heat_started", table.id)
        audit(table.id)


def test_a_latecomer_a_leaver_and_a_removal(site):
    evening = Evening(site, 6, table_size=3, heats=2)
    first, second = evening.start_heat()
    late, leaver, removed = site.guest(), first.players[0], second.players[0]
    evening.enter(late)
    assert leaver.name not in leaver.ok("POST", f"{evening.path}/leave")["players"]
    evening.send("DELETE", f"/players/{removed.name}").raise_for_status()
    assert first.read()["seats"][0]["left"] and second.read()["seats"][0]["left"]
    assert removed.notices()[-1] == "removed" and problem(evening.enter(removed)) == (
        403,
        "removed",
    )
    for table in (first, second):
        play_a_little(table)

    tables = evening.start_heat()
    assert {p for table in tables for p in table.players} == {*evening.players} - {leaver, removed}
    assert problem(evening.enter(site.guest())) == (409, "already_started")
    for table in tables:
        play_a_little(table)
    assert evening.read()["status"] == "finished"
    assert evening.standings() == evening.standings_by_the_records(removed.name)
    assert (
        problem(evening.send("POST", "/heats"))
        == problem(evening.send("DELETE"))
        == (409, "game_over")
    )


def test_who_is_left_alone_in_the_countdown_wins_by_default(site):
    evening = Evening(site, 2, rules={})
    [table] = evening.start_heat()
    table.players[0].ok("POST", f"{evening.path}/leave")
    assert table.read()["winners"] == [1]
    audit(table.id)


def test_nobody_waits_long_for_the_absent(site, wait):
    evening = Evening(
        site, 6, table_size=3, rules={**BRIEF, "goal": {"rounds": 2}, "idle_seconds": None}
    )
    deserted, table = evening.start_heat()
    for seat in (0, 1):
        table.move(seat, "flip")
    wait(55)
    assert deserted.read()["status"] == "playing"
    wait(10)
    assert deserted.read()["status"] == "cancelled"
    assert [seat["left"] for seat in table.read()["seats"]] == [False, False, True]
    table.abort()
    wait(60)
    assert table.read()["round"]["number"] == 2
    wait(65)
    assert {games for *_, games in evening.standings()} == {0}
    assert len(evening.read()["players"]) == 6 and len(evening.start_heat()) == 2


def test_an_outage_makes_nobody_absent(site, clock, wait):
    [table] = Evening(site, 2, rules={**BRIEF, "idle_seconds": None}).start_heat()
    clock.be_down_for(minutes=5)
    wait(30)
    assert table.read()["status"] == "playing"


def test_heats_start_by_themselves_and_a_deserted_tournament_is_called_off(site, clock, wait):
    evening, deserted = Evening(site, 2, heats=2, auto_start_seconds=20), Evening(site, 0)
    play_a_little(*evening.start_heat())
    wait(15)
    assert len(evening.read()["heats"]) == 1 and evening.read()["next_heat_at"]
    wait(15)
    play_a_little(*evening.tables())
    wait(1)
    assert [
        each["id"] for each in site.anonymous.get("/tournaments?status=finished")["results"]
    ] == [evening.id]
    clock.be_down_for(days=30)
    wait(1)
    assert deserted.read()["status"] == "cancelled"


def test_a_heat_that_was_short_of_players_starts_by_itself_once_there_are_enough(site, wait):
    evening = Evening(site, 2, auto_start_seconds=5)
    evening.start_heat()
    evening.players[0].ok("POST", f"{evening.path}/leave")
    wait(30)
    assert (len(evening.read()["heats"]), evening.read()["next_heat_at"]) == (1, None)
    evening.enter(site.guest())
    wait(10)
    assert len(evening.read()["heats"]) == 2


def test_an_entrant_who_becomes_a_bot_is_not_seated_where_bots_are_kept_out(site):
    robot = site.user("robot")
    evening = Evening(site, [robot, site.guest(), site.guest()], rules={"allow_bots": False})
    robot.ok("POST", "/me/bot")
    [table] = evening.start_heat()
    assert set(table.players) == set(evening.players[1:])


def test_one_that_waits_for_an_organiser_who_has_gone_is_called_off(site, wait):
    waiting, by_itself = Evening(site, 2), Evening(site, 2, auto_start_seconds=20)
    play_a_little(*by_itself.start_heat())
    waiting.organiser.ok("DELETE", "/me")
    accounts.set_active(by_itself.organiser.user["id"], False)
    wait(30)
    assert site.anonymous.get(waiting.path)["status"] == "cancelled"
    assert len(site.anonymous.get(by_itself.path)["heats"]) == 2


def test_the_organiser_ends_a_table_or_all_of_it(site):
    evening = Evening(site, 4, table_size=2)
    stuck, other = evening.start_heat()
    while not stuck.read()["round"]["piles"]:
        stuck.send(0, "POST", "/rounds/1/moves", choose_move(stuck.players[0].get(stuck.path)))
        stuck.send(1, "POST", "/rounds/1/moves", choose_move(stuck.players[1].get(stuck.path)))
    for _ in range(2):
        evening.send("DELETE", f"/games/{stuck.id}").raise_for_status()
    assert sum(games for *_, games in evening.standings()) == 2
    assert problem(evening.send("DELETE", f"/games/{site.game().id}")) == (404, "not_found")
    assert [evening.send("DELETE").json()["status"] for _ in range(2)] == ["cancelled"] * 2
    assert other.read()["status"] == "cancelled"


def test_a_heat_is_made_whole_or_not_at_all_and_once(site):
    evening = Evening(site, 8)
    with mock.patch.object(HeatTable.objects, "bulk_create", side_effect=OperationalError):
        assert evening.send("POST", "/heats").status_code == 503
    assert (Game.objects.count(), evening.players[0].notices()) == (0, [])

    one, twin = heats.plan(evening.id, None), heats.plan(evening.id, None)
    evening.enter(site.guest())
    heats.start(one)
    assert sum(len(table.players) for table in evening.tables()) == 9
    for table in evening.tables():
        table.abort()
    with pytest.raises(Problem, match="heat_not_over"):
        heats.start(twin)


def test_a_private_one_and_its_tables_are_seen_only_by_its_people_and_its_link(site):
    evening, stranger = Evening(site, 4, table_size=2, visibility="private"), site.guest()
    one, other = evening.start_heat()
    paths = [evening.path, f"{evening.path}/standings", one.path, f"{one.path}/events"]

    def sees(player, query=""):
        return {player.send("GET", path + query).status_code for path in paths}

    assert (
        sees(evening.organiser)
        == sees(other.players[0])
        == sees(stranger, f"?invite={evening.invite}")
        == {200}
    )
    assert sees(stranger) == {404} and stranger.get("/tournaments")["results"] == []
    assert stranger.get(f"{evening.path}?invite={evening.invite}")["invite"] is None
    assert problem(stranger.send("POST", f"{evening.path}/join")) == (404, "not_found")
    assert problem(one.act(0, "DELETE", "/seats/1")) == (409, "already_started")
    evening.send("DELETE", f"/players/{other.players[0].name}")
    assert sees(other.players[0]) == {404}


@pytest.mark.parametrize(
    "wrong",
    [
        {"name": ""},
        {"heats": 0},
        {"table_size": 13},
        {"table_size": "4"},
        {"rules": {"goal": 3}},
        {"rules": {"max_players": 2}},
    ],
)
def test_bad_input_makes_nothing(site, wrong):
    me = site.guest()
    assert problem(me.send("POST", "/tournaments", {"name": "x", **wrong})) == (400, "invalid")
    assert me.get("/tournaments")["results"] == []


def test_too_few_too_many_and_the_blocked(site, monkeypatch):
    monkeypatch.setattr(limits, "MOST_PLAYERS", 2)
    evening, blocked = Evening(site, 1), site.guest()
    assert problem(evening.send("POST", "/heats")) == (409, "not_enough_players")
    evening.organiser.ok("PUT", f"/me/blocks/{blocked.name}")
    assert problem(evening.enter(blocked)) == (403, "blocked")
    assert [evening.enter(site.guest()).status_code for _ in range(2)] == [200, 409]


def test_a_guest_who_signs_in_keeps_their_place_and_a_deactivated_one_is_not_seated(site):
    evening, ana = Evening(site, 3, visibility="private"), site.user("ana")
    evening.enter(evening.organiser)
    evening.organiser.ok(
        "POST", "/tokens", {"username": "ana", "password": PASSWORD, "merge_guest": True}
    )
    accounts.set_active(evening.players[0].user["id"], False)
    [table] = ana.ok("POST", f"{evening.path}/heats")["tables"]
    assert {seat["username"] for seat in table["seats"]} == {
        "ana",
        *(p.name for p in evening.players[1:3]),
    }


def test_the_csv_keeps_names_as_text(site):
    evening = Evening(site, [site.user("Åsa"), site.guest()])
    accounts.rename(evening.players[1].user["id"], "=cmd")
    answer = evening.send("GET", "/standings?format=CSV")
    rows = list(csv.DictReader(answer.content.decode("utf-8-sig").splitlines()))
    assert [(row["rank"], row["username"]) for row in rows] == [("1", "Åsa"), ("1", "'=cmd")]


def test_staff_manage_it_in_the_admin(site):
    evening, mod = Evening(site, 3, name="<b>foul</b>"), admin.moderator()
    page = admin.page_of("/admin/tournaments/tournament/", evening.id)
    admin.press(mod, page, "Start the next heat").yes()
    assert "Heat 1, table 1" in (shown := mod.get(page).text) and "<b>foul" not in shown
    assert evening.id in mod.get("/admin/tournaments/tournament/?q=FOUL").text
    entry = (
        mod.get(f"/admin/tournaments/entry/?tournament__id={evening.id}")
        .context["cl"]
        .result_list[0]
    )
    admin.press(
        mod, admin.page_of("/admin/tournaments/entry/", entry.pk), "Remove from the tournament"
    ).yes()
    for label in ("Blank the name", "Cancel the tournament"):
        admin.press(mod, page, label).yes()
    assert [evening.read()[name] for name in ("name", "status")] == ["", "cancelled"]
    assert len(evening.read()["players"]) == 2
    assert admin.buttons(admin.staff_with("view_game"), page) == {}
    assert admin.staff_with("view_user", name="other").get(page).status_code == 403
