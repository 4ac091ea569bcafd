"""Reading history costs little, and can be done again for less."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from accounts.models import User
from games.api import history
from games.history import tallies
from games.models import Rating, Round
from games.play import chores
from ligretto_site.core import admission
from tests.support import in_process
from tests.support.players import PASSWORD, SPRINTER, problem, quick_game
from tests.support.services import eventually

PARTS = ["", "?at=5", "/events", "/rounds", "/rounds/1", "/rounds/1/moves", "/record"]


@pytest.fixture
def match(site):
    match = site.game([SPRINTER] * 2, rules={"goal": {"rounds": 1}})
    match.sprint()
    return match


def test_an_unchanged_answer_is_a_304_and_a_new_name_changes_it(site, match):
    paths = [*(match.path + part for part in PARTS), "/games", "/leaderboard"]
    tags = {path: site.anonymous.send("GET", path).headers["ETag"] for path in paths}

    def changed():
        again = {
            p: site.anonymous.send("GET", p, headers={"If-None-Match": tags[p]}) for p in paths
        }
        assert all(answer.content == b"" for answer in again.values() if answer.status_code == 304)
        return [path.removeprefix(match.path) for path in paths if again[path].status_code != 304]

    assert changed() == []
    match.players[0].ok("POST", "/users", {"username": "ana", "password": PASSWORD})
    assert changed() == ["", "?at=5", "/events", "/record", "/games"]


@pytest.mark.parametrize("part", PARTS)
def test_it_is_gzipped_only_for_a_client_that_accepts_it(site, match, part):
    zipped, plain = (
        site.anonymous.send("GET", match.path + part, headers={"Accept-Encoding": accepted})
        for accepted in ("gzip", "identity")
    )
    assert [each.headers.get("Content-Encoding") for each in (zipped, plain)] == ["gzip", None]
    assert zipped.json() == plain.json() and "Accept-Encoding" in zipped.headers["Vary"]


def test_a_tag_is_no_way_into_a_private_game(site):
    match = site.game(visibility="private")
    tag = {"If-None-Match": match.send(0, "GET", "").headers["ETag"]}
    assert problem(site.anonymous.send("GET", match.path, headers=tag)) == (404, "not_found")


def test_while_records_are_written_all_else_is_answered_and_they_take_one_thread(
    site, match, monkeypatch, settings
):
    settings.RATE_LIMITS, settings.METRICS_TOKEN = True, "scraper"
    playing, go_on, begun = site.game(), threading.Event(), []
    monkeypatch.setattr(
        history, "offload", lambda *_: begun.append(1) or (go_on.wait(30) and b"{}")
    )
    monkeypatch.setattr(admission.WAITING, "quota", admission.WAITING.quota._replace(most=6))
    with ThreadPoolExecutor(10) as threads:
        asked = [threads.submit(site.http.get, f"{match.path}/record") for _ in range(10)]
        eventually(lambda: sum(each.done() for each in asked) == 4 and begun)
        settings.RATE_LIMITS = False
        site.user("ana")
        playing.play(0, "flip")
        match.read("?at=5")
        scraper = {"Authorization": "Bearer scraper"}
        site.http.get("http://testserver/metrics", headers=scraper).raise_for_status()
        assert begun == [1]
        go_on.set()
    assert sorted(each.result().status_code for each in asked) == [200] * 6 + [429] * 4


def test_the_leaderboard_is_paged_to_its_end_through_any_number_of_equals(site):
    users = User.objects.bulk_create(
        User(username=f"p{number}", folded_username=f"p{number}") for number in range(1300)
    )
    Rating.objects.bulk_create(Rating(user=user, mu=25, sigma=8, rating=0.1) for user in users)
    seen, page = [], {"next": "/leaderboard?limit=100"}
    for _ in range(13):
        page = site.anonymous.get(page["next"])
        seen += [row["username"] for row in page["results"]]
    assert (seen, page["next"]) == ([user.username for user in users], None)


def test_a_round_is_replayed_once_for_its_figures(site, monkeypatch):
    ana = site.user("ana")
    chores._to_be_tallied.clear()
    first = quick_game(site, [ana, site.guest()])
    in_process.run(chores.store_tallies.step())
    assert Round.objects.get().tallies
    second, replayed, review = quick_game(site, [ana, site.guest()]), [], tallies.review_of
    monkeypatch.setattr(tallies, "review_of", lambda *a: replayed.append(a[0]) or review(*a))
    profiles = [ana.get("/users/ana") for _ in range(2)]
    assert profiles[0] == profiles[1] and profiles[0]["statistics"]["median_reaction_ms"] > 0
    assert [seat["taken"] for seat in first.read("/review")["seats"]] == [2, 1]
    assert replayed == [second.id]
