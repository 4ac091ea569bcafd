"""A game whose row is held is its own players' trouble, and only while it lasts."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db import connection

from games import limits
from games.actions import storing
from games.actions.players import tell_games
from games.history.audit import audit
from games.play.clocks import Timekeeper
from ligretto_site.core.queues import Busy
from ligretto_site.core.rates import Rate
from tests.support import in_process
from tests.support.fold import fold
from tests.support.players import PASSWORD, problem
from tests.support.rows import held
from tests.support.services import eventually

pytestmark = pytest.mark.needs("postgresql")


def holding(*matches):
    ids = ", ".join(f"'{match.id}'" for match in matches)
    return held(f"SELECT FROM games_game WHERE id IN ({ids}) FOR UPDATE")


def waiters():
    with connection.cursor() as cursor:
        return cursor.execute("SELECT count(*) FROM pg_locks WHERE NOT granted").fetchone()[0]


@pytest.mark.parametrize(("games", "players"), [(1, 12), (6, 2)])
def test_votes_in_held_games_leave_a_thread_for_others_and_are_made_in_the_end(
    site, games, players
):
    stuck, free = [site.game(players=players) for _ in range(games)], site.game()
    with ThreadPoolExecutor(12) as threads:
        with holding(*stuck):
            votes = [
                threads.submit(match.send, seat, "POST", "/rounds/1/abort-vote")
                for match in stuck
                for seat in range(players)
            ]
            eventually(lambda: waiters() >= min(games, 2))
            assert free.send(0, "POST", "/rounds/1/abort-vote").is_success
            assert waiters() == min(games, 2) and not any(vote.done() for vote in votes)
        assert {vote.result().status_code for vote in votes} == {200}


def test_a_guest_registers_and_the_held_game_hears_later_once(site):
    match = site.game()
    before = match.read()
    with holding(match):
        match.players[0].ok("POST", "/users", {"username": "ana", "password": PASSWORD})
        assert tell_games()
    assert (tell_games(), tell_games()) == (False, False)
    assert [event["type"] for event in match.events(before["seq"])] == ["player_renamed"]
    assert fold(before, match.events(before["seq"])) == match.read()


def test_an_account_is_deleted_and_leaves_the_held_game_later(site):
    match = site.game()
    with holding(match):
        match.players[0].ok("DELETE", "/me")
        assert problem(match.players[0].send("GET", "/me")) == (401, "unauthenticated")
    tell_games()
    assert (match.read()["status"], match.read()["winners"]) == ("finished", [1])
    audit(match.id)


def test_a_clock_that_ran_out_while_the_row_was_held_gives_a_grace(site, clock):
    timekeeper = Timekeeper()

    def tick(times):
        for _ in range(times):
            clock.now += timedelta(seconds=0.5)
            in_process.run(timekeeper.step())

    tick(1)
    stuck, free = (site.game(rules={"idle_seconds": 3}) for _ in range(2))
    with holding(stuck):
        tick(10)
    tick(1)
    assert [each.events()[-1]["type"] for each in (stuck, free)] == [
        "clock_extended",
        "round_ended",
    ]


def test_a_request_that_is_tried_again_is_charged_once(site, settings, monkeypatch):
    match, tries = site.game(), []
    lock = storing.lock

    def busy_at_first(game_id):
        tries.append(game_id)
        if len(tries) < 4:
            raise Busy
        return lock(game_id)

    monkeypatch.setattr(storing, "lock", busy_at_first)
    monkeypatch.setattr(limits, "MESSAGES", Rate("messages", per_second=1e-3, burst=2))
    settings.RATE_LIMITS = True
    said = [match.send(0, "POST", "/messages", {"text": "hi"}).status_code for _ in range(3)]
    assert (said, len(tries)) == ([201, 201, 429], 5)
