import pytest

from accounts import limits as of_accounts
from games import limits as of_games
from games.moderation import limits as of_reports
from ligretto_site.core import limits, rates
from tests.support.players import PASSWORD, RIVALS, Player, problem

LIMITED = (429, "rate_limited")


@pytest.fixture(autouse=True)
def seconds(settings, monkeypatch):
    """Limits on, with empty counts and a clock that stands still until a test moves it."""
    settings.RATE_LIMITS = True
    now = [0.0]
    monkeypatch.setattr(rates, "time", type("Clock", (), {"monotonic": lambda: now[0]}))
    for rate in (vars(limits) | vars(of_accounts) | vars(of_games) | vars(of_reports)).values():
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
    home = of_games if hasattr(of_games, name) else of_accounts
    monkeypatch.setattr(home, name, getattr(home, name)._replace(most=most))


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


def test_reports_are_limited_for_a_user_and_for_an_address(site):
    site.guest("rude")
    ana, body = site.guest(), {"username": "rude", "reason": "name"}
    assert allowed(lambda: ana.send("POST", "/reports", body)) == 10
    assert allowed(lambda: site.guest().send("POST", "/reports", body)) == 60 - 11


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


def test_requests_are_limited_by_token_and_made_up_tokens_by_address(site, monkeypatch):
    ana, bo = site.guest(), site.guest()
    monkeypatch.setattr(limits, "REQUESTS", rates.Rate("requests", per_second=0.001, burst=2))
    assert [who.send("GET", "/me").status_code for who in (ana, ana, ana, bo)] == [
        200,
        200,
        429,
        200,
    ]
    made_up = [Player(site, token=f"lig_{digit * 48}") for digit in "123"]
    assert [who.send("GET", "/me").status_code for who in made_up] == [401, 401, 429]


def test_one_user_has_only_so_many_bots_whatever_the_way_to_them(site, monkeypatch):
    lower(monkeypatch, "BOTS", 3)
    first = site.lobby(1, rules={"goal": {"rounds": 1}})
    second = site.lobby(first.players)
    assert allowed(lambda: first.send(0, "POST", "/bots"), most=2) == 2
    assert allowed(lambda: second.send(0, "POST", "/bots")) == 1
    first.act(0, "POST", "/start")
    first.abort()
    assert allowed(lambda: second.send(0, "POST", "/bots")) == 2
    assert problem(first.act(0, "POST", "/rematch")) == LIMITED
    assert site.lobby(1).send(0, "POST", "/bots").status_code == 201
