"""One club cannot slow the rest of the site."""

import time

import pytest

from games.actions import notices
from games.clubs import limits, stream
from games.clubs.notices import tell_members
from games.models import Notice, UnsentNotice
from tests.support.club import Club
from tests.support.evening import Evening
from tests.support.players import problem
from tests.support.races import interleave


def test_a_club_has_only_so_many_unfinished_games_by_any_route(site, monkeypatch):
    ana, bo = members = [site.guest(), site.guest()]
    club = Club(members)
    ended, cup = club.play(members, [2, 1]), Evening(site, members, ana, club)
    lobbies = [club.open_game([ana]) for _ in range(4)]
    monkeypatch.setattr(limits, "MOST_UNFINISHED_GAMES", 3)
    assert len(stream._read({club.id: None})[club.id].games) == 3
    lobbies.pop().send(ana, "POST", "/leave")
    for path in (f"{club.path}/games", f"{ended.path}/rematch", f"{cup.path}/heats"):
        assert problem(ana.send("POST", path)) == (409, "too_many_games")
    lobbies.pop().send(ana, "POST", "/leave")
    bo.ok("POST", f"{club.path}/games")


@pytest.mark.needs("postgresql")
def test_two_cannot_both_open_its_last_game(site, monkeypatch):
    ana, bo = members = [site.guest(), site.guest()]
    path = f"{Club(members).path}/games"
    monkeypatch.setattr(limits, "MOST_UNFINISHED_GAMES", 1)
    answers = interleave(
        lambda: ana.send("POST", path), notices, "send", lambda: bo.send("POST", path)
    )
    assert [each.status_code for each in answers] == [201, 409]


def test_a_flood_of_lobbies_is_not_all_told_but_a_result_is(site, settings, monkeypatch):
    members = [site.guest(), site.guest()]
    club = Club(members)
    settings.RATE_LIMITS = True
    monkeypatch.setattr(limits, "NEWS", limits.Rate("news", per_second=0.001, burst=3))
    for _ in range(4):
        club.open_game(members[:1]).send(0, "POST", "/leave")
    club.play(members, [2, 1])
    told = [each.removeprefix("club_game_") for each in members[1].notices() if "club" in each]
    assert told == ["opened", "ended", "opened", "ended"]


def test_clubs_take_turns_to_be_told(site, monkeypatch):
    monkeypatch.setattr(notices, "MOST_AT_ONCE", 4)
    loud, other, quiet = (Club([site.guest(), site.guest()]) for _ in range(3))
    for club in [loud, other] * 20 + [quiet]:
        tell_members(club.id, "club_game_ended")
    for _ in range(3):
        notices.deliver()
    assert Notice.objects.filter(details__club=quiet.id).count() == 2


@pytest.mark.needs("postgresql")
def test_a_server_that_freezes_as_it_delivers_holds_up_no_other(site):
    ana = site.guest()
    notices.send_to([ana.user["id"]], "renamed")

    def from_the_other_server():
        deadline = time.monotonic() + 10  # the usual limit on an idle transaction is 30 seconds
        while not (told := ana.notices()) and time.monotonic() < deadline:
            pass
        return told

    _, told = interleave(
        lambda: ana.send("GET", "/me/events"), notices, "_next_in_turn", from_the_other_server
    )
    assert told == ["renamed"] and not UnsentNotice.objects.exists()
