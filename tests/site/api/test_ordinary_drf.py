"""A Django developer's habits work."""

import pytest
from django.core.exceptions import ImproperlyConfigured

from accounts.models import User
from games.api.moves import Moves
from ligretto_site.api import docs
from ligretto_site.api.handler import HttpApplication
from ligretto_site.core.addresses import behind_proxies
from tests.site.api import views
from tests.support import in_process
from tests.support.players import RIVALS, Site, problem

pytestmark = pytest.mark.urls("tests.site.api.views")


@pytest.fixture(scope="module", autouse=True)
def real_schema():
    """It is cached, and must not be made from this module's routes."""
    docs.openapi()


@pytest.mark.parametrize("kind", views.KINDS)
def test_a_view_is_closed_until_it_says_otherwise_and_knows_its_user(site, kind):
    assert problem(site.anonymous.send("GET", f"/{kind}/plain")) == (401, "unauthenticated")
    ana = site.guest("ana")
    [token] = ana.get("/tokens")["results"]
    assert ana.get(f"/{kind}/plain") == {"name": "ana", "token": token["id"]}


@pytest.mark.parametrize("kind", views.KINDS)
def test_permission_classes_are_obeyed(site, kind):
    ana, path = site.user("ana"), f"/{kind}/staff"
    assert problem(site.anonymous.send("GET", path)) == (401, "unauthenticated")
    assert problem(ana.send("GET", path)) == (403, "forbidden")
    User.objects.update(is_staff=True)
    assert ana.get(path)["name"] == "ana"


@pytest.mark.parametrize("kind", views.KINDS)
def test_drfs_own_throttles_count_each_user(site, kind):
    views.TwiceAnHour.cache.clear()
    ana, bo = site.guest(), site.guest()
    answers = [who.send("GET", f"/{kind}/throttled") for who in (ana, ana, ana, bo)]
    assert [answer.status_code for answer in answers] == [200, 200, 429, 200]
    assert int(answers[2].headers["Retry-After"]) > 3000


def test_a_throttle_on_moves_can_ask_who_the_user_is(site, monkeypatch):
    views.TwiceAnHour.cache.clear()
    match = site.game()
    monkeypatch.setattr(Moves, "throttle_classes", [views.TwiceAnHour])
    assert [match.move(seat, "flip").status_code for seat in (0, 0, 0, 1)] == [201, 201, 429, 201]


@pytest.mark.parametrize("route", ["raises", "raises-on-the-loop"])
@pytest.mark.parametrize("name", views.RAISED)
def test_what_django_and_drf_raise_is_a_problem(site, route, name):
    answer = site.anonymous.send("GET", f"/{route}/{name}")
    assert problem(answer) == views.RAISED[name][1:]
    assert answer.headers["Content-Type"] == "application/problem+json"
    assert ("Too red." in answer.text) == ("Too red." in repr(views.RAISED[name][0]))
    assert "secret" not in answer.text and "ErrorDetail" not in answer.text


def test_a_generic_list_is_paged_through_rows_that_tie(site):
    names = [site.guest(name).user["username"] for name in "abcde"]
    reader, seen, page = site.user("reader"), [], {"next": "/names?limit=2"}
    while page["next"]:
        page = reader.get(page["next"])
        seen += [row["username"] for row in page["results"]]
    assert seen == ["reader", *names]


def test_middleware_sees_a_moves_true_status(site, settings):
    settings.MOVE_MIDDLEWARE = [*settings.MOVE_MIDDLEWARE, "tests.site.api.views.NotesStatuses"]
    match, watched = site.game(RIVALS), Site(application=behind_proxies(HttpApplication()))
    match.players = [player.at(watched) for player in match.players]
    views.SEEN.clear()
    for move in ({"type": "flip"}, {"type": "call"}, {"type": "cheat"}):
        match.send(0, "POST", "/rounds/1/moves", move)
    match.send(0, "GET", "/events?after=4&wait=0.01")
    assert views.SEEN == [("POST", 201), ("POST", 409), ("POST", 400), ("GET", 200)]
    assert set(views.THREADS) == {in_process.run(views.this_thread())}


def test_djangos_test_client_moves_by_the_same_door(site, client):
    match = site.game()
    path, headers = f"/api/v1{match.path}/rounds/1/moves", match.players[0].headers
    with in_process.statements() as made:
        answer = client.post(path, {"type": "flip"}, "application/json", headers=headers)
    assert (answer.status_code, answer.json()) == (201, match.events()[-1])
    assert any('"digest"' in sql and "json_" in sql for sql in made)  # as only the desk asks


def test_djangos_async_views_and_streams_can_use_the_database(site):
    ids = " ".join(str(site.guest(name).user["id"]) for name in ("ana", "bo"))
    assert site.http.get("/counts").json() == {"users": 2}
    assert site.http.get("/streams", params={"ids": ids}).text == "anabo"


def test_other_middleware_is_not_in_a_moves_way(site, settings):
    settings.MIDDLEWARE = [*settings.MIDDLEWARE, "tests.site.api.views.NotesStatuses"]
    match, watched = site.game(RIVALS), Site(application=behind_proxies(HttpApplication()))
    views.SEEN.clear()
    match.send(match.players[0].at(watched), "POST", "/rounds/1/moves", {"type": "flip"})
    watched.anonymous.get(match.path)
    assert views.SEEN == [("GET", 200)]


def test_middleware_that_needs_a_thread_cannot_be_put_in_a_moves_way(settings):
    settings.MOVE_MIDDLEWARE = ["tests.site.api.views.needs_a_thread"]
    with pytest.raises(ImproperlyConfigured, match="needs_a_thread cannot be"):
        HttpApplication()
