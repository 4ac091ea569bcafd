"""Every route against every kind of caller."""

import pytest
from django.db import transaction
from django.urls import get_resolver

from accounts.models import User
from tests.support.players import PASSWORD, RIVALS

CALLERS = ("anonymous", "outsider", "staff", "left", "player", "host")
OPEN, SIGNED_IN = "ok ok ok ok ok ok", "401 ok ok ok ok ok"
SEATED, HOST = "401 403 403 403 ok ok", "401 403 403 403 403 ok"
GAME, ROUND = "games/<name:game_id>", "games/<name:game_id>/rounds/<number:round_number>"
ACCOUNT = {"username": "host", "password": PASSWORD}

# Method and route: the game's stage, the body, and what each of CALLERS gets in a public game.
ROWS = {
    "POST guests": ("lobby", None, OPEN),
    "POST users": ("lobby", {**ACCOUNT, "username": "new"}, OPEN),
    "POST tokens": ("lobby", ACCOUNT, OPEN),
    "GET tokens": ("lobby", None, SIGNED_IN),
    "DELETE tokens/<number:token_id>": ("lobby", None, "401 404 404 404 404 ok"),
    "GET me": ("lobby", None, SIGNED_IN),
    "DELETE me": ("lobby", None, SIGNED_IN),
    "POST me/password": ("lobby", {"password": PASSWORD, "new_password": PASSWORD}, SIGNED_IN),
    "GET users/<name:username>": ("lobby", None, OPEN),
    "GET leaderboard": ("lobby", None, OPEN),
    "GET games": ("lobby", None, OPEN),
    "POST games": ("lobby", None, SIGNED_IN),
    f"GET {GAME}": ("playing", None, OPEN),
    f"GET {GAME}/events": ("playing", None, OPEN),
    f"GET {GAME}/record": ("playing", None, OPEN),
    f"GET {GAME}/rounds": ("playing", None, OPEN),
    f"GET {GAME}/stream": ("playing", None, "400 400 400 400 400 400"),
    f"GET {ROUND}": ("playing", None, OPEN),
    f"GET {ROUND}/moves": ("playing", None, OPEN),
    f"POST {GAME}/join": ("lobby", None, SIGNED_IN),
    f"POST {GAME}/start": ("lobby", None, HOST),
    f"POST {GAME}/bots": ("lobby", None, HOST),
    f"DELETE {GAME}/seats/<number:seat>": ("lobby", None, HOST),
    f"POST {GAME}/leave": ("playing", None, SEATED),
    f"POST {GAME}/messages": ("playing", {"text": "hi"}, SEATED),
    f"POST {ROUND}/moves": ("playing", {"type": "flip"}, SEATED),
    f"POST {ROUND}/abort-vote": ("playing", None, SEATED),
    f"DELETE {ROUND}/abort-vote": ("playing", None, SEATED),
    f"POST {ROUND}/confirm": ("scoring", None, SEATED),
    f"POST {GAME}/rematch": ("finished", None, SEATED),
}
# The routes beside these have tests of their own.
BESIDE = {"schema", "docs", "metrics", "healthz", "readyz", "admin", "games|users"}


def test_every_route_has_a_row():
    routes = set()
    for entry in get_resolver().url_patterns:
        if str(entry.pattern) != "api/v1/":
            assert any(name in str(entry.pattern) for name in BESIDE)
            continue
        for route in entry.url_patterns:
            methods = set(route.callback.view_class().allowed_methods) - {"OPTIONS"}
            routes |= {f"{method} {str(route.pattern).rstrip('/')}" for method in methods}
    assert routes == ROWS.keys()


def set_up(site, stage, visibility):
    callers = {name: site.user(name) for name in CALLERS[1:]} | {"anonymous": site.anonymous}
    User.objects.filter(username="staff").update(is_staff=True, is_superuser=True)
    seated = [callers[name] for name in ("host", "player", "left")]
    deals = [] if stage == "lobby" else [[RIVALS[0]] * 3]
    rules = {"goal": {"rounds": 1 if stage == "finished" else 2}}
    match = site.lobby(seated, visibility=visibility, deals=deals, rules=rules)
    if stage != "lobby":
        match.send(0, "POST", "/start")
    match.send(2, "POST", "/leave")
    for seat in (0, 1) if stage in ("scoring", "finished") else ():
        match.send(seat, "POST", "/rounds/1/abort-vote")
    return callers, match


def in_private(row, stage, outcomes):
    """To whoever has no seat in it, a private game is not there."""
    seatless = 4 if stage == "lobby" else 3
    if GAME not in row or row.endswith("/stream"):
        return outcomes
    return ["401" if each == "401" else "404" for each in outcomes[:seatless]] + outcomes[seatless:]


@pytest.mark.parametrize("visibility", ["public", "private"])
@pytest.mark.parametrize("stage", ["lobby", "playing", "scoring", "finished"])
def test_who_may_do_what(site, stage, visibility):
    callers, match = set_up(site, stage, visibility)
    blanks = {
        "<name:game_id>": match.id,
        "<name:username>": "host",
        "<number:round_number>": "1",
        "<number:seat>": "1",
        "<number:token_id>": str(callers["host"].get("/tokens")["results"][0]["id"]),
    }

    def outcome(caller, row, body):
        for blank, value in blanks.items():
            row = row.replace(blank, value)
        method, path = row.split()
        with transaction.atomic():
            answer = callers[caller].send(method, f"/{path}", body)
            transaction.set_rollback(True)
        if answer.status_code == 404 and match.id in path:
            unknown = callers[caller].send(method, f"/{path.replace(match.id, 'unknown')}", body)
            assert answer.json() == unknown.json()
        return "ok" if answer.is_success else str(answer.status_code)

    for row, (its_stage, body, outcomes) in ROWS.items():
        if its_stage == stage:
            expected = outcomes.split()
            expected = in_private(row, stage, expected) if visibility == "private" else expected
            assert [outcome(caller, row, body) for caller in CALLERS] == expected, row
