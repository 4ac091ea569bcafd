import asyncio

import httpx
import pytest

from ligretto_site import limits, rates, threads
from ligretto_site.handler import HttpApplication
from tests.support.players import PASSWORD, RIVALS, problem

LIMITED = (429, "rate_limited")


@pytest.fixture(autouse=True)
def seconds(settings, monkeypatch):
    """Limits on, with empty counts and a clock that stands still until a test moves it."""
    settings.RATE_LIMITS = True
    now = [0.0]
    monkeypatch.setattr(rates, "time", type("Clock", (), {"monotonic": lambda: now[0]}))
    for rate in vars(limits).values():
        if isinstance(rate, rates.Rate):
            monkeypatch.setattr(rate, "_full_at", {})
    return now


def allowed(request, most=300):
    """How many succeed before the first is limited."""
    for count in range(most):
        if (answer := request()).status_code == 429:
            assert int(answer.headers["Retry-After"]) >= 1
            return count
    return most


def lower(monkeypatch, name, most):
    monkeypatch.setattr(limits, name, getattr(limits, name)._replace(most=most))


def test_a_rate_refills_with_time_and_can_be_turned_off(site, seconds, settings):
    match = site.lobby()

    def say(seat=0):
        return match.send(seat, "POST", "/messages", {"text": "hi"})

    assert (allowed(say), say(1).status_code) == (20, 201)
    seconds[0] += 3
    assert allowed(say) == 3
    settings.RATE_LIMITS = False
    assert say().status_code == 201


def test_a_classroom_can_sign_up_but_not_a_flood(site):
    assert allowed(lambda: site.anonymous.send("POST", "/guests")) == 200


def test_new_games_are_limited_and_so_are_open_ones(site, seconds):
    ana, other = site.guest(), site.lobby(1)
    assert allowed(lambda: ana.send("POST", "/games")) == 30
    seconds[0] += 3600
    assert allowed(lambda: ana.send("POST", "/games")) == 20
    assert problem(other.act(ana, "POST", "/join")) == LIMITED


def test_wrong_passwords_are_counted_across_the_api_and_the_admin(site, client):
    site.user("ana")

    def sign_in(password):
        return site.anonymous.send("POST", "/tokens", {"username": "ana", "password": password})

    assert allowed(lambda: sign_in(PASSWORD), most=15) == 15
    assert allowed(lambda: sign_in("wrong"), most=4) == 4
    assert allowed(lambda: client.post("/admin/login/", {"username": "ANA", "password": "x"})) == 6
    assert problem(sign_in(PASSWORD)) == LIMITED
    elsewhere = {"username": "ana", "password": PASSWORD}
    answer = client.post("/api/v1/tokens", elsewhere, "application/json", REMOTE_ADDR="192.0.2.7")
    assert answer.status_code == 201


def test_one_with_too_many_tokens_can_still_sign_in(site, monkeypatch):
    lower(monkeypatch, "TOKENS", 3)
    ana, body = site.user("ana"), {"username": "ana", "password": PASSWORD}
    assert allowed(lambda: site.anonymous.send("POST", "/tokens", body)) == 2
    site.anonymous.ok("POST", "/tokens", {**body, "revoke_others": True})
    assert ana.send("GET", "/me").status_code == 401


def test_one_seats_moves_in_a_round_are_counted_apart_from_anothers(site, monkeypatch):
    lower(monkeypatch, "MOVES_A_ROUND", 3)
    match = site.game(RIVALS)
    assert allowed(lambda: match.move(0, "flip")) == allowed(lambda: match.move(1, "flip")) == 3
    match.abort()
    match.confirm()
    match.play(0, "flip", round=2)


def test_a_game_with_too_many_events_can_still_be_ended(site, monkeypatch):
    lower(monkeypatch, "EVENTS_IN_A_LOBBY", 2)
    lower(monkeypatch, "EVENTS_IN_A_GAME", 3)
    match = site.lobby()
    assert problem(match.act(0, "POST", "/bots")) == LIMITED
    match.act(0, "POST", "/start")
    assert problem(match.move(0, "flip")) == LIMITED
    assert match.act(0, "POST", "/leave").json()["status"] == "finished"


def test_requests_are_limited_by_token_and_made_up_tokens_by_address(monkeypatch):
    # Threads of its own, which have no connection that an earlier test left open.
    monkeypatch.setattr(threads, "play", threads.Threads("test", size=1, patience=30))
    monkeypatch.setattr(limits, "REQUESTS", rates.Rate("requests", per_second=0.001, burst=2))

    async def status(path, token):
        transport = httpx.ASGITransport(HttpApplication())
        async with httpx.AsyncClient(transport=transport, base_url="http://testserver") as client:
            return (await client.get(path, headers={"Authorization": token})).status_code

    assert [asyncio.run(status("/healthz", token)) for token in "aaab"] == [200, 200, 429, 200]
    assert [asyncio.run(status("/api/v1/me", token)) for token in "cde"] == [401, 401, 429]
