"""Who is kept out of a club, and what they lose."""

import pytest

from tests.support.club import Club
from tests.support.evening import Evening
from tests.support.players import problem


@pytest.fixture
def people(site):
    return [site.user(name) for name in ("ana", "bo", "cy")]


@pytest.mark.parametrize("leaves_first", [False, True])
def test_a_removed_member_loses_its_lobbies_and_tournaments(site, people, leaves_first):
    ana, bo, cy = people
    club = Club(people)
    theirs, joined, invited = (club.open_game(seated) for seated in ([bo, cy], [cy, bo], [cy]))
    invited.send(cy, "POST", "/invitations", {"username": "bo"})
    playing = club.open_game([cy, bo], rules={"countdown_seconds": 0})
    playing.send(cy, "POST", "/start")
    cup = Evening(site, people, organiser=bo, club=club, name="Bo's cup")
    [table] = cup.start_heat()
    lobby_invite = bo.get(joined.path)["invite"]
    if leaves_first:
        bo.ok("POST", f"{club.path}/leave")

    assert club.send("DELETE", "/members/bo").status_code == 204
    assert problem(club.send("DELETE", "/members/bo")) == (404, "not_found")
    for lobby in (theirs, joined, invited):
        game = cy.get(lobby.path)
        assert ([seat["username"] for seat in game["seats"]], game["invited"]) == (["cy"], [])
    assert problem(joined.send(bo, "POST", "/join", {"invite": lobby_invite})) == (404, "not_found")
    assert not any(seat["left"] for seat in bo.get(playing.path)["seats"])
    assert [seat["left"] for seat in cy.get(table.path)["seats"] if seat["username"] == "bo"] == [
        True
    ]
    assert (ana.get(cup.path)["players"], ana.get(cup.path)["organiser"]) == (["ana", "cy"], "ana")
    for answer in (bo.send("PATCH", cup.path, {"name": "Mine"}), cup.enter(bo), club.join(bo)):
        assert problem(answer) == (404, "not_found")
    told = [each for each in bo.get("/me/events")["events"] if each["type"] == "removed"]
    assert [each["club"] for each in told] == [club.id]

    bo.ok("POST", f"{club.path}/join", {"invite": ana.get(club.path)["invite"]})
    assert "bo" in bo.ok("POST", f"{cup.path}/join")["players"]


def test_a_removed_member_cannot_enter_its_public_tournament_again(site, people):
    club = Club(people)
    cup = Evening(site, people, organiser=people[0], club=club, visibility="public")
    club.send("DELETE", "/members/bo")
    assert problem(cup.enter(people[1])) == (403, "removed")


def test_a_merge_does_not_bring_a_removed_member_back_into_its_tournament(site, people):
    ana, bo, _ = people
    club = Club(people)
    cup = Evening(site, [bo, guest := site.guest()], organiser=ana, club=club)
    guest.ok("POST", f"{cup.path}/leave")
    club.send("DELETE", "/members/bo")
    guest.sign_in_as(bo)
    assert problem(bo.send("GET", cup.path)) == (404, "not_found")


def test_the_invite_can_be_replaced_and_any_organisers_block_keeps_someone_out(site, people):
    ana, bo, cy = people
    club = Club(people)
    club.send("PATCH", "/members/cy", {"role": "organiser"})
    bo.ok("POST", f"{club.path}/leave")
    cy.ok("PUT", "/me/blocks/bo")
    assert problem(club.join(bo)) == (403, "blocked")
    new = club.send("POST", "/invite").json()["invite"]
    assert problem(club.join(dee := site.guest())) == (404, "not_found")
    assert dee.ok("POST", f"{club.path}/join", {"invite": new})["role"] == "member"
    given = [
        ana.with_scopes(scope).get(club.path)["invite"] for scope in ("read", "play", "account")
    ]
    assert given == [None, None, new]


def test_a_clubs_organisers_run_its_tournaments_as_players_or_referees(site, people):
    ana, bo, cy = people
    club = Club([*people, dee := site.user("dee")])
    club.send("PATCH", "/members/cy", {"role": "organiser"})
    cup = Evening(site, [bo, cy, dee], organiser=bo, club=club)
    assert problem(dee.send("POST", f"{cup.path}/heats")) == (403, "not_organiser")
    ana.ok("PATCH", cup.path, {"name": "Ana's name for it"})
    cy.ok("POST", f"{cup.path}/heats")
    rights = [
        [each.get(cup.path)[it] for it in ("may_organise", "may_referee")]
        for each in (ana, cy, dee)
    ]
    assert rights == [[True, True], [True, False], [False, False]]
    assert problem(cy.send("DELETE", f"{cup.path}/players/dee")) == (403, "organiser_plays")
    assert problem(cup.enter(ana)) == (403, "organiser_plays")
    ana.ok("DELETE", f"{cup.path}/players/dee")
    ana.ok("DELETE", "/me")
    assert bo.get(cup.path)["name"] == ""


@pytest.mark.parametrize("named", ["club", "season", "tournament", "nothing"])
def test_the_organisers_who_remain_are_told_of_a_name_that_is_erased(site, people, named):
    ana, bo, cy = people
    club = Club(people)
    club.send("PATCH", "/members/cy", {"role": "organiser"})
    routes = {
        "club": ("PATCH", ""),
        "season": ("POST", "/seasons"),
        "tournament": ("POST", "/tournaments"),
    }
    if named in routes:
        cy.ok(routes[named][0], club.path + routes[named][1], {"name": "Cy's"})
    cy.ok("DELETE", "/me")
    told = [each.notices().count("club_name_erased") for each in (ana, bo)]
    assert told == [named != "nothing", 0]


def test_a_deleted_club_is_gone_but_for_its_id_on_its_games(site, people):
    club = Club(people)
    match = club.open_game(people[:2])
    club.send("DELETE")
    assert match.read()["club"] == club.id
    for path in (club.path, f"{club.path}?invite=", match.path):
        assert problem(people[2].send("GET", path)) == (404, "not_found")
