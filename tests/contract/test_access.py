"""Every route against every kind of caller."""

import pytest
from django.urls import get_resolver

from accounts.models import User
from accounts.oauth.api import NewAuthorization
from games.history.sample import sample_record
from tests.support import rows
from tests.support.club import Club
from tests.support.evening import Evening
from tests.support.players import PASSWORD, RIVALS, Player

CALLERS = ("anonymous", "outsider", "keeper", "left", "player", "host")
SCOPES = ("read", "play", "account")
OPEN, SIGNED_IN = "ok ok ok ok ok ok", "401 ok ok ok ok ok"
SEATED, HOST = "401 403 403 403 ok ok", "401 403 403 403 403 ok"
GAME, ROUND = "games/<name:game_id>", "games/<name:game_id>/rounds/<number:round_number>"
CUP = "tournaments/<name:tournament_id>"
CLUB = "clubs/<name:club_id>"
MEMBERS, ORGANISER = "404 404 404 404 ok ok", "401 404 404 404 403 ok"
BY_MAIL = ("POST email-confirmations", "POST password-resets", "POST password-resets/confirm")
ACCOUNT = {"username": "host", "password": PASSWORD}

# Method and route: the game's stage, the body, and what each of CALLERS gets in a public game.
ROWS = {
    "POST guests": ("lobby", None, OPEN),
    "POST users": ("lobby", {**ACCOUNT, "username": "new"}, OPEN),
    "POST tokens": ("lobby", ACCOUNT, OPEN),
    "GET tokens": ("lobby", None, SIGNED_IN),
    "DELETE tokens/<number:token_id>": ("lobby", None, "401 404 404 404 404 ok"),
    "GET me": ("lobby", None, SIGNED_IN),
    "PATCH me": ("lobby", {"username": "new"}, SIGNED_IN),
    "POST me/tokens": ("lobby", {"scopes": ["account"]}, SIGNED_IN),
    "POST me/authorizations": ("lobby", NewAuthorization.example, SIGNED_IN),
    "GET site": ("lobby", None, OPEN),
    "GET site/stream": ("lobby", None, "400 400 400 400 400 400"),
    "GET me/export": ("lobby", None, SIGNED_IN),
    "GET me/email": ("lobby", None, SIGNED_IN),
    "PUT me/email": ("lobby", None, "401 400 400 400 400 400"),
    "DELETE me/email": ("lobby", None, SIGNED_IN),
    **dict.fromkeys(BY_MAIL, ("lobby", None, "400 400 400 400 400 400")),
    "GET me/blocks": ("lobby", None, SIGNED_IN),
    "PUT me/blocks/<name:username>": ("lobby", None, "401 ok ok ok ok 400"),
    "DELETE me/blocks/<name:username>": ("lobby", None, SIGNED_IN),
    "DELETE me": ("lobby", None, SIGNED_IN),
    "POST me/password": ("lobby", {"password": PASSWORD, "new_password": PASSWORD}, SIGNED_IN),
    "GET users/<name:username>": ("lobby", None, OPEN),
    "POST reports": ("lobby", {"username": "keeper", "reason": "name"}, "401 ok 400 ok ok ok"),
    "GET users/<name:username>/ratings": ("lobby", None, OPEN),
    "POST me/bot": ("lobby", None, SIGNED_IN),
    "GET users": ("lobby", None, "400 400 400 400 400 400"),
    "GET users/<name:username>/versus/<name:other>": ("finished", None, OPEN),
    "GET users/<name:username>/records.csv": ("finished", None, OPEN),
    f"GET {GAME}/record.csv": ("playing", None, OPEN),
    "GET me/statistics": ("lobby", None, SIGNED_IN),
    "GET me/games": ("lobby", None, SIGNED_IN),
    "GET me/invitations": ("lobby", None, SIGNED_IN),
    "GET me/events": ("lobby", None, SIGNED_IN),
    "GET me/stream": ("lobby", None, "400 400 400 400 400 400"),
    "GET lobby/stream": ("lobby", None, "400 400 400 400 400 400"),
    "POST seeks": ("lobby", None, SIGNED_IN),
    "GET seeks/<name:seek_id>": ("lobby", None, "401 404 404 404 404 ok"),
    "DELETE seeks/<name:seek_id>": ("lobby", None, "401 404 404 404 404 ok"),
    "GET tournaments": ("lobby", None, OPEN),
    "POST tournaments": ("lobby", {"name": "x"}, SIGNED_IN),
    f"GET {CUP}": ("lobby", None, OPEN),
    f"GET {CUP}/standings": ("lobby", None, OPEN),
    f"GET {CUP}/standings.csv": ("lobby", None, OPEN),
    f"GET {CUP}/stream": ("lobby", None, "400 400 400 400 400 400"),
    f"PATCH {CUP}": ("lobby", {"name": "x"}, HOST),
    "POST clubs": ("lobby", {"name": "x"}, SIGNED_IN),
    "GET me/clubs": ("lobby", None, SIGNED_IN),
    **{
        f"GET {CLUB}{part}": ("lobby", None, MEMBERS)
        for part in ("", "/members", "/games", "/tournaments", "/seasons", "/standings")
    },
    f"GET {CLUB}/standings.csv": ("lobby", None, MEMBERS),
    f"GET {CLUB}/stream": ("lobby", None, "400 400 400 400 400 400"),
    **{
        f"POST {CLUB}/{part}": ("lobby", body, "401 404 404 404 ok ok")
        for part, body in {
            "join": {},
            "leave": {},
            "games": {},
            "tournaments": {"name": "x"},
        }.items()
    },
    f"PATCH {CLUB}": ("lobby", {"name": "x"}, ORGANISER),
    f"DELETE {CLUB}": ("lobby", None, ORGANISER),
    f"POST {CLUB}/seasons": ("lobby", None, ORGANISER),
    f"PATCH {CLUB}/members/<name:username>": ("lobby", {"role": "member"}, ORGANISER),
    f"DELETE {CLUB}/members/<name:username>": ("lobby", None, ORGANISER),
    f"POST {CUP}/join": ("lobby", None, SIGNED_IN),
    f"POST {CUP}/leave": ("lobby", None, SEATED),
    f"POST {CUP}/heats": ("lobby", None, HOST),
    f"POST {CUP}/finish": ("lobby", None, "401 403 403 403 403 409"),
    f"DELETE {CUP}": ("lobby", None, HOST),
    f"DELETE {CUP}/players/<name:username>": ("lobby", None, HOST),
    f"DELETE {CUP}/{GAME}": ("lobby", None, "401 403 403 403 403 404"),
    "GET leaderboard": ("lobby", None, OPEN),
    "GET games": ("lobby", None, OPEN),
    "POST games": ("lobby", None, SIGNED_IN),
    f"GET {GAME}": ("playing", None, OPEN),
    f"GET {GAME}/events": ("playing", None, OPEN),
    f"GET {GAME}/presence": ("playing", None, OPEN),
    f"GET {GAME}/rating": ("playing", None, OPEN),
    f"GET {GAME}/record": ("playing", None, OPEN),
    f"GET {GAME}/rounds": ("playing", None, OPEN),
    f"GET {GAME}/stream": ("playing", None, "400 400 400 400 400 400"),
    f"GET {ROUND}": ("playing", None, OPEN),
    f"GET {GAME}/review": ("scoring", None, OPEN),
    f"GET {ROUND}/review": ("scoring", None, OPEN),
    "GET users/<name:username>/records": ("finished", None, OPEN),
    "GET signing-key": ("lobby", None, OPEN),
    "POST imports": ("lobby", sample_record(), SIGNED_IN),
    f"GET {ROUND}/moves": ("playing", None, OPEN),
    f"POST {GAME}/join": ("lobby", None, SIGNED_IN),
    f"POST {GAME}/start": ("lobby", None, HOST),
    f"POST {GAME}/bots": ("lobby", None, HOST),
    f"DELETE {GAME}/seats/<number:seat>": ("lobby", None, HOST),
    f"POST {GAME}/invitations": ("lobby", {"username": "outsider"}, HOST),
    f"DELETE {GAME}/invitations/<name:username>": ("lobby", None, HOST),
    f"GET {GAME}/messages": ("playing", None, OPEN),
    f"POST {GAME}/leave": ("playing", None, SEATED),
    f"POST {GAME}/messages": ("playing", {"text": "hi"}, SEATED),
    f"POST {ROUND}/moves": ("playing", {"type": "flip"}, SEATED),
    f"POST {ROUND}/abort-vote": ("playing", None, SEATED),
    f"DELETE {ROUND}/abort-vote": ("playing", None, SEATED),
    f"POST {GAME}/pause": ("playing", None, "401 403 403 403 409 409"),
    f"DELETE {GAME}/pause": ("playing", None, "401 403 403 403 409 409"),
    f"PATCH {GAME}/seats/<number:seat>": ("lobby", {"stack_size": 5}, HOST),
    f"PATCH {GAME}": ("lobby", {"name": "x"}, HOST),
    f"POST {ROUND}/confirm": ("scoring", None, SEATED),
    f"POST {GAME}/rematch": ("finished", None, SEATED),
}


def scopes_that_may(row):
    """A further column: the host again, with a token that has just one scope."""
    method, route = row.split()
    if row in ("POST guests", "POST tokens", "GET me", "GET site", *BY_MAIL):
        return set(SCOPES)
    if "tokens" in route or route in ("me/export", "me/email"):
        return {"account"}
    of_games = route in ("me/games", "me/invitations", "me/events", "me/stream", "me/statistics")
    of_games |= route == "me/clubs"
    own = (
        "account"
        if (route.split("/")[0] == "me" and not of_games) or row == "POST users"
        else "play"
    )
    return {"read", own} if method == "GET" else {own}


# The routes beside these have tests of their own.
BESIDE = {"schema", "docs", "metrics", "healthz", "readyz", "admin", "assets"}
BESIDE |= {"client.js", "oauth", "account|archive", "^games/", "^users/", ".pages"}
BESIDE |= {"^pages/", "robots.txt", "manifest"}


def test_every_route_has_a_row():
    routes = set()
    for entry in get_resolver().url_patterns:
        if str(entry.pattern) != "api/v1/":
            assert any(name in str(entry) for name in BESIDE)
            continue
        for route in entry.url_patterns:
            methods = set(route.callback.view_class().allowed_methods) - {"OPTIONS"}
            routes |= {f"{method} {str(route.pattern).rstrip('/')}" for method in methods}
    assert routes == ROWS.keys()


def set_up(site, stage, visibility):
    callers = {name: site.user(name) for name in CALLERS[1:]} | {"anonymous": site.anonymous}
    User.objects.filter(username="keeper").update(is_staff=True, is_superuser=True)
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
    if (GAME not in row and CUP not in row) or row.endswith("/stream"):
        return outcomes
    return ["401" if each == "401" else "404" for each in outcomes[:seatless]] + outcomes[seatless:]


@pytest.mark.parametrize("visibility", ["public", "private"])
@pytest.mark.parametrize("stage", ["lobby", "playing", "scoring", "finished"])
def test_who_may_do_what(site, stage, visibility):
    callers, match = set_up(site, stage, visibility)
    for scope in SCOPES:
        made = callers["host"].ok("POST", "/me/tokens", {"scopes": [scope]})
        callers[scope] = Player(site, token=made["token"])
    seek = callers["host"].ok("POST", "/seeks")
    evening = Evening(
        site, [callers["host"], callers["player"]], callers["host"], visibility=visibility
    )
    club = Club([callers["host"], callers["player"]])
    before = rows.saved()
    blanks = {
        "<name:game_id>": match.id,
        "<name:username>": "host",
        "<name:club_id>": club.id,
        "<name:other>": "player",
        "<number:round_number>": "1",
        "<name:seek_id>": seek["id"],
        "<name:tournament_id>": evening.id,
        "<number:seat>": "1",
        "<number:token_id>": str(callers["host"].get("/tokens")["results"][0]["id"]),
    }

    def outcome(caller, row, body):
        for blank, value in blanks.items():
            row = row.replace(blank, value)
        method, path = row.split()
        answer = callers[caller].send(method, f"/{path}", body)
        if answer.is_success and method != "GET":
            rows.restore(before)
        if answer.status_code == 404 and match.id in path:
            unknown = callers[caller].send(method, f"/{path.replace(match.id, 'unknown')}", body)
            assert answer.json() == unknown.json()
        if answer.status_code == 403 and answer.json()["code"] == "insufficient_scope":
            return "scope"
        return "ok" if answer.is_success else str(answer.status_code)

    for row, (its_stage, body, outcomes) in ROWS.items():
        if its_stage == stage:
            expected = outcomes.split()
            expected = in_private(row, stage, expected) if visibility == "private" else expected
            assert [outcome(caller, row, body) for caller in CALLERS] == expected, row
            by_scope = [
                expected[-1] if each in scopes_that_may(row) else "scope" for each in SCOPES
            ]
            assert [outcome(scope, row, body) for scope in SCOPES] == by_scope, row
