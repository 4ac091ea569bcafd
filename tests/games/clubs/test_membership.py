import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import pytest
from django.db import connections

from games.clubs import actions, limits
from games.clubs.models import Club as Row
from games.clubs.models import Member
from games.clubs.problems import ClubFull
from tests.support import admin
from tests.support.club import Club
from tests.support.players import problem

CLUBS = "/admin/clubs/club/"


@pytest.fixture
def people(site):
    return [site.user(name) for name in ("ana", "bo", "cy")]


def roles(club):
    return club.rows("/members", "username", "role")


def test_a_club_is_there_only_for_members_and_those_with_its_link(site, people):
    ana, bo, stranger = people
    club = Club([ana, bo])
    club.open_game([ana], name="Secret")
    for suffix in ("", "/members", "/games", "/seasons", "/standings", "/tournaments"):
        assert (
            stranger.send("GET", club.path + suffix).json()
            == stranger.send("GET", f"/clubs/none{suffix}").json()
        )
        assert "Secret" not in str(site.anonymous.get(f"{club.path}{suffix}?invite={club.invite}"))
    seen = stranger.get(f"{club.path}?invite={club.invite}")
    assert (seen["role"], seen["invite"]) == (None, None)
    assert bo.with_scopes("read").get("/me/clubs")["results"][0]["invite"] is None
    for suffix, body in (("games", {}), ("tournaments", {"name": "x"})):
        refusal = stranger.send("POST", f"{club.path}/{suffix}?invite={club.invite}", body)
        assert problem(refusal) == (403, "not_member")
    assert club.join(bo).json()["role"] == "member" and len(roles(club)) == 2


def test_a_removed_member_sees_no_more_and_the_old_link_is_dead(people):
    ana, bo, _ = people
    club = Club([ana, bo])
    match = club.open_game([ana])
    assert bo.get(match.path)["club"] == club.id
    assert club.send("DELETE", "/members/BO").status_code == 204
    for refusal in (club.join(bo), match.send(bo, "GET", ""), match.send(bo, "POST", "/join")):
        assert problem(refusal) == (404, "not_found")


def test_a_club_always_has_an_organiser_and_goes_with_its_last_member(site, people):
    ana, bo, cy = people
    club = Club([*people, dee := site.user("dee")])
    assert club.send("PATCH", "/members/ana", {"role": "member"}).json()["role"] == "member"
    assert bo.ok("POST", f"{club.path}/leave")["role"] is None
    assert roles(club) == [("ana", "organiser"), ("cy", "member"), ("dee", "member")]
    admin.press(admin.moderator(), admin.page_of(admin.USERS, ana.user["id"]), "Deactivate").yes()
    assert cy.get(club.path)["role"] == "organiser"
    cy.ok("DELETE", "/me")
    assert dee.get(club.path)["role"] == "organiser"
    Member.objects.all().delete()
    actions.tidy_up()
    assert list(Row.objects.values_list("deleted", "name", "invite")) == [(True, "", "")]


def test_a_guest_brings_their_club_and_role_to_their_account(site, people):
    ana, bo, _ = people
    guest = site.guest()
    both, own = Club([guest, bo, ana]), Club([guest])
    match = own.open_game([guest])
    match.send(guest, "POST", "/leave")
    guest.sign_in_as(ana)
    both.organiser = ana
    assert roles(both) == [("ana", "organiser"), ("bo", "member")]
    assert ana.get(match.path)["club"] == own.id


def test_the_limits_hold_when_many_join_at_once(site, monkeypatch):
    monkeypatch.setattr(limits, "MOST_MEMBERS", 3)
    monkeypatch.setattr(limits, "MOST_CLUBS", 2)
    club, keen = Club([site.guest()]), site.guest()
    others = [Club([site.guest()]) for _ in range(6)]
    with ThreadPoolExecutor(6) as crowd:
        for answers, code in (
            (list(crowd.map(club.join, [site.guest() for _ in range(6)])), "club_full"),
            (list(crowd.map(lambda each: each.join(keen), others)), "too_many_clubs"),
        ):
            assert [problem(each) for each in answers if not each.is_success] == [(409, code)] * 4
    assert problem(keen.send("POST", "/clubs", {"name": "x"})) == (409, "too_many_clubs")


def test_staff_rename_and_delete_a_reported_club_and_its_games_stay(people):
    ana, bo, cy = people
    club, mod = Club(people, name="<i>Rude"), admin.moderator()
    match = club.open_game([ana, bo])
    report = bo.ok("POST", "/reports", {"club": club.id, "reason": "name"})
    page = admin.page_of(admin.REPORTS, report["id"])
    assert "&lt;i&gt;Rude" in mod.get(page).text and club.id in mod.get(f"{CLUBS}?q=rude").text
    admin.press(mod, page, "Rename the club").yes(name="Polite")
    assert bo.get(club.path)["name"] == "Polite"
    admin.press(mod, admin.page_of(CLUBS, club.id), "Delete the club").yes()
    assert [each.send("GET", match.path).status_code for each in (bo, cy)] == [200, 404]
    assert bo.get("/me/clubs")["results"] == [] and mod.get(page).status_code == 200


def test_two_processes_cannot_both_give_away_the_last_place(site, monkeypatch):
    """Within one process, a club's requests take turns anyway."""
    monkeypatch.setattr(limits, "MOST_MEMBERS", 2)
    club, create = Club([site.guest()]), Member.save
    monkeypatch.setattr(Member, "save", lambda *a, **k: time.sleep(0.2) or create(*a, **k))

    def join(player):
        with suppress(ClubFull), closing(connections["default"]):
            actions.join(club.id, player.user["id"], club.invite)

    with ThreadPoolExecutor(2) as both:
        list(both.map(join, [site.guest(), site.guest()]))
    assert len(roles(club)) == 2


def test_staff_blank_a_rude_seasons_name(site):
    club = Club([site.guest()])
    club.send("POST", "/seasons", {"name": "Rude"})

    def blank(number):
        page = admin.page_of(CLUBS, club.id)
        button = "Blank a season&#x27;s name"
        return admin.told(admin.press(mod, page, button).yes(number=number))

    def seasons():
        return [(it["name"], it["named"]) for it in club.send("GET", "/seasons").json()["results"]]

    mod = admin.moderator()
    assert "no such season" in blank(3) and seasons() == [("Rude", True), ("Season 1", False)]
    assert "is blanked" in blank(2) and "Already so" in blank(2)
    assert seasons() == [("", False), ("Season 1", False)]
