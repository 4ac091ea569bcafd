from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from ligretto_site.core import limits
from tests.support.in_process import statements
from tests.support.players import problem
from tests.support.services import eventually


def poll(match, who, after, seconds=0.01):
    return match.send(who, "GET", f"/events?after={after}&wait={seconds}")


@contextmanager
def waiting(match, who, after):
    with ThreadPoolExecutor(1) as thread:
        answer = thread.submit(poll, match, who, after, 30)
        eventually(lambda: limits.STREAMS_A_CLIENT._held)
        yield answer


@pytest.mark.parametrize("visibility", ["public", "private"])
def test_a_poll_that_is_up_to_date_reads_nothing(site, visibility):
    match = site.game(visibility=visibility)
    poll(match, 0, 3)
    with statements() as made:
        assert poll(match, 0, 3).json() == {"events": [], "seq": 3}
        with waiting(match, 0, 3) as answer:
            move = match.send(1, "POST", "/rounds/1/moves", {"type": "flip"}).json()
            del made[:]
        assert answer.result().json() == poll(match, 0, 3).json() == {"events": [move], "seq": 4}
    # But for the one query with which a process checks all its feeds, every two seconds.
    assert [sql for sql in made if '"games_game"."id" IN' not in sql] == []


def test_what_is_remembered_lets_no_outsider_into_a_private_game(site):
    match = site.lobby(visibility="private")
    assert poll(match, 1, 2).is_success
    for outsider in (site.anonymous, site.guest()):
        assert problem(poll(match, outsider, 2)) == (404, "not_found")
    with waiting(match, 1, 2) as answer:
        match.send(0, "DELETE", "/seats/1")
    assert problem(answer.result()) == problem(poll(match, 1, 3)) == (404, "not_found")


def test_a_revoked_token_is_not_remembered(site):
    match = site.lobby()
    ana = match.players[0]
    poll(match, ana, 2).raise_for_status()
    ana.ok("DELETE", f"/tokens/{ana.get('/tokens')['results'][0]['id']}")
    assert problem(poll(match, ana, 2)) == (401, "unauthenticated")


def test_an_erased_message_is_not_served_from_memory(site):
    match = site.game(players=3)
    poll(match, 0, 4)
    match.send(2, "POST", "/messages", {"text": "I am Zenobia"})
    match.players[2].ok("DELETE", "/me")
    assert "Zenobia" not in poll(match, 0, 4).text
