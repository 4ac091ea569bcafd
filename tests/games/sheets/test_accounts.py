"""Sheets through a merge, an erasure, an export and a report."""

from datetime import timedelta

from django.utils import timezone

from accounts.models import Token, User
from games.actions import tidying
from games.moderation.models import Report
from tests.support.club import Club
from tests.support.sheets import Sheet


def test_a_guest_who_signs_in_keeps_their_sheets_and_their_results(site):
    ana, bo, guest = site.user("ana"), site.user("bo"), site.guest("Gast")
    club = Club([ana, guest])
    own, clubs = Sheet(guest), Sheet(ana, [guest, ana], club).play([(10, 0), (8, 2)])
    guest.sign_in_as(bo)
    assert [each["id"] for each in bo.get("/me/sheets")["results"]] == [clubs.id, own.id]
    assert clubs.column("username") == clubs.column("name") == ["bo", "ana"]
    assert club.rows("/standings", "username", "games") == [("bo", 1), ("ana", 1)]


def test_two_on_one_sheet_who_merge_keep_a_row_each(site):
    ana, guest = site.user("ana"), site.guest("Gast")
    club = Club([ana, guest])
    sheet = Sheet(ana, [guest, ana], club).play([(10, 0), (8, 2)])
    guest.sign_in_as(ana)
    assert sheet.column("username") == ["Gast", "ana"]
    assert club.rows("/standings", "username", "score") == [("Gast", 1), ("ana", 0)]
    assert sheet.send("DELETE", "/finish").is_success and sheet.send("POST", "/finish").is_success


def test_erasure_takes_their_own_sheets_and_their_words_but_no_result(site):
    ana, bo, cy = (site.user(name) for name in ("ana", "bo", "cy"))
    club, own, others = Club([ana, bo]), Sheet(bo), Sheet(cy)
    clubs = Sheet(bo, [bo, ana, "Secret"], club, name="Secret").play([(10, 0), (8, 2), (7, 3)])
    again = clubs.send("POST", "/again", by=ana).json()["id"]
    others.send("PATCH", "/players/0", {"name": "Secret"}, bo, others.invite)
    ana.ok("POST", "/reports", {"sheet": clubs.id, "reason": "name"})
    assert Report.objects.get().game_name == "Secret; Secret"
    stored = bo.get("/me/export")["stored"]
    assert [each["rounds"] for each in stored["sheets_kept"] if each["id"] == clubs.id] == [
        [{"0": [10, 0], "1": [8, 2], "2": [7, 3]}]
    ]
    assert {each["name"] for each in stored["sheet_players_named"]} == {"Oma", "Jonas", "Secret"}

    bo.ok("DELETE", "/me")
    assert own.send("GET", by=cy, code=own.invite).status_code == 404
    assert others.column("name") == ["anonymous", "Jonas"]
    for left in (ana.get(clubs.path), ana.get(f"/sheets/{again}")):
        assert [each["name"] for each in left["players"]] == ["anonymous", "ana", "anonymous"]
        assert left["name"] == ""
    assert club.rows("/standings", "username", "score") == [("anonymous", 1), ("ana", 0)]
    assert Report.objects.get().game_name == ""


def test_those_who_play_only_with_real_cards_are_not_tidied_away(site):
    keeper, member, former, idle = (site.guest(name) for name in ("keeper", "mia", "max", "idle"))
    club = Club([site.user("ana"), member, former, idle])
    club.add("Oma")
    Sheet(keeper).enter(1, (10, 0))
    Sheet(club.organiser, [member, former], club).play([(10, 0), (8, 2)])
    club.send("DELETE", "/members/max")
    User.objects.update(created_at=timezone.now() - timedelta(days=400))
    Token.objects.filter(user__guest=True).delete()
    tidying.tidy_up()
    names = set(User.objects.values_list("username", flat=True))
    assert names == {"ana", "keeper", "mia", "max", "Oma"}
