"""Members with no device, and handing over their rows."""

import pytest

from tests.support.club import Club
from tests.support.players import problem
from tests.support.sheets import Sheet


@pytest.fixture
def club(site):
    """In which Oma has beaten the organiser."""
    club = Club([site.user("ana"), bo := site.user("bo")])
    club.bo, club.oma = bo, club.add("Oma")
    club.sheet = Sheet(club.organiser, [club.oma, club.organiser], club).play([(10, 0), (8, 2)])
    return club


def claim(club, player, code=None):
    return player.send("POST", f"{club.path}/join", {"invite": code or club.oma.claim})


def test_a_claim_hands_over_the_row_with_its_results_and_handicap_once(site, club):
    club.send("PATCH", "/members/Oma", {"stack_size": 5})
    club.send("POST", "/seasons")
    erna = site.guest("Erna")
    assert erna.get(f"{club.path}?invite={club.oma.claim}")["claims"] == "Oma"
    assert [claim(club, erna).json()["role"] for _ in range(2)] == ["member", "member"]
    assert problem(claim(club, site.guest())) == (404, "not_found")
    members = club.rows("/members", "username", "stack_size", "claim", "has_device")
    assert members[2:] == [("Erna", 5, None, True)]
    assert club.rows("/standings?season=1", "username", "wins", "left")[0] == ("Erna", 1, False)
    assert club.sheet.column("username") == ["Erna", "ana"]


def test_a_member_who_has_played_already_gets_one_row(club):
    club.play([club.bo, club.organiser], [2, 1])
    claim(club, club.bo).raise_for_status()
    assert club.rows("/standings", "username", "games") == [("bo", 2), ("ana", 2)]


def test_a_game_between_the_two_stays_as_it_was_and_erasure_reaches_both_names(site, club):
    erna, account = site.guest("Erna"), site.user("erna2")
    club.join(erna)
    Sheet(erna, [club.oma, erna], club).play([(10, 0), (8, 2)])
    claim(club, erna).raise_for_status()
    assert set(club.rows("/standings", "username", "games")) >= {("Oma", 1), ("Erna", 2)}
    erna.sign_in_as(account)
    account.ok("DELETE", "/me")
    assert {name for [name] in club.rows("/standings", "username")} == {"ana", "bo", "anonymous"}


def test_only_organisers_see_a_claim_and_a_former_one_cannot_use_it(site, club):
    def seen_by(player, query=""):
        return player.get(f"{club.path}/members{query}")["results"][2]["claim"]

    assert seen_by(club.organiser) == club.oma.claim
    assert seen_by(club.bo) is seen_by(club.organiser.with_scopes("read", "play")) is None
    assert seen_by(site.guest(), f"?invite={club.oma.claim}") is None
    for undo in (("PATCH", "/members/bo", {"role": "member"}), ("DELETE", "/members/bo")):
        club.send("PATCH", "/members/bo", {"role": "organiser"})
        known = seen_by(club.bo)
        club.send(*undo)
        assert problem(claim(club, site.guest(), known)) == (404, "not_found")


def test_a_blocked_player_cannot_claim(site, club):
    cy = site.user("cy")
    club.organiser.ok("PUT", "/me/blocks/cy")
    assert problem(claim(club, cy)) == (403, "blocked")


def test_a_member_with_no_device_never_organises_or_keeps_a_club_alive(site, club):
    assert problem(club.send("PATCH", "/members/Oma", {"role": "organiser"})) == (400, "invalid")
    club.bo.ok("POST", f"{club.path}/leave")
    club.join(club.bo)
    club.send("POST", "/leave")
    assert club.bo.get(club.path)["role"] == "organiser"
    club.bo.ok("POST", f"{club.path}/leave")
    assert problem(claim(club, site.guest())) == (404, "not_found")
