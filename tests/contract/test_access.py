"""Every route, stream and page against every kind of caller, on an open site and a private one."""

import re
from datetime import timedelta

import pytest
from django.test import Client
from django.urls import get_resolver
from django.utils.timezone import now

from accounts.models import User
from accounts.oauth.api import NewAuthorization
from games.history.sample import sample_record
from ligretto_site.core import features
from tests.support import in_process, rows
from tests.support.club import Club
from tests.support.evening import Evening
from tests.support.players import PASSWORD, RIVALS
from tests.support.sheets import Sheet

CALLERS = ("anonymous", "outsider", "keeper", "left", "player", "host")
SCOPES = ("read", "play", "account")
READS = ("GET", "SOCKET")
OPEN, SIGNED_IN = "ok ok ok ok ok ok", "401 ok ok ok ok ok"
SEATED, HOST = "401 403 403 403 ok ok", "401 403 403 403 403 ok"
GAME, ROUND = "games/<name:game_id>", "games/<name:game_id>/rounds/<number:round_number>"
CUP = "tournaments/<name:tournament_id>"
CLUB = "clubs/<name:club_id>"
SHEET = "sheets/<name:sheet_id>"
WRITERS, NAMES = "401 404 404 404 ok ok", {"players": [{"name": "a"}, {"name": "b"}]}
SCORES = {"scores": [{"player": 0, "played": 9, "stack_left": 1}]}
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
        for part in ("", "/members", "/games", "/tournaments", "/seasons", "/standings", "/sheets")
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
            "sheets": NAMES,
        }.items()
    },
    f"PATCH {CLUB}": ("lobby", {"name": "x"}, ORGANISER),
    f"DELETE {CLUB}": ("lobby", None, ORGANISER),
    f"PATCH {CLUB}/games/<name:game_id>": ("finished", {"counts": False}, ORGANISER),
    f"POST {CLUB}/invite": ("lobby", None, ORGANISER),
    f"POST {CLUB}/seasons": ("lobby", None, ORGANISER),
    f"PATCH {CLUB}/members/<name:username>": ("lobby", {"role": "member"}, ORGANISER),
    f"DELETE {CLUB}/members/<name:username>": ("lobby", None, ORGANISER),
    f"POST {CLUB}/members": ("lobby", {"name": "Opa"}, ORGANISER),
    f"GET {CLUB}/records": ("finished", None, MEMBERS),
    f"GET {CLUB}/records.csv": ("finished", None, MEMBERS),
    f"GET {CLUB}/calendar.ics": ("lobby", None, MEMBERS),
    "POST sheets": ("scoring", NAMES, SIGNED_IN),
    "GET me/sheets": ("scoring", None, SIGNED_IN),
    f"GET {SHEET}": ("scoring", None, MEMBERS),
    f"GET {SHEET}/scores.csv": ("scoring", None, MEMBERS),
    f"GET {SHEET}/stream": ("scoring", None, "400 400 400 400 400 400"),
    f"SOCKET {SHEET}/stream": ("scoring", None, MEMBERS),
    f"PATCH {SHEET}": ("scoring", {"name": "x"}, WRITERS),
    f"DELETE {SHEET}": ("scoring", None, ORGANISER),
    f"PATCH {SHEET}/rounds/<number:round_number>": ("scoring", SCORES, WRITERS),
    f"DELETE {SHEET}/rounds/<number:round_number>": ("scoring", None, WRITERS),
    f"POST {SHEET}/players": ("scoring", {"name": "x"}, WRITERS),
    f"PATCH {SHEET}/players/<number:player>": ("scoring", {"left": True}, WRITERS),
    f"POST {SHEET}/finish": ("scoring", None, WRITERS),
    f"DELETE {SHEET}/finish": ("scoring", None, WRITERS),
    f"POST {SHEET}/again": ("scoring", None, "401 404 404 404 409 409"),
    f"GET {CUP}/calendar.ics": ("lobby", None, OPEN),
    f"POST {CUP}/again": ("lobby", None, "401 403 403 403 403 409"),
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
    f"GET {GAME}/result": ("playing", None, OPEN),
    f"GET {GAME}/record": ("playing", None, OPEN),
    f"GET {GAME}/rounds": ("playing", None, OPEN),
    f"GET {GAME}/stream": ("playing", None, "400 400 400 400 400 400"),
    f"GET {ROUND}": ("playing", None, OPEN),
    f"GET {GAME}/review": ("scoring", None, OPEN),
    f"GET {ROUND}/review": ("scoring", None, OPEN),
    "GET users/<name:username>/records": ("finished", None, OPEN),
    "GET signing-key": ("lobby", None, OPEN),
    "POST imports": ("lobby", sample_record(), SIGNED_IN),
    "DELETE imports/<name:game_id>": ("lobby", None, "401 404 404 404 404 ok"),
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
    f"SOCKET {GAME}/stream": ("playing", None, OPEN),
    f"SOCKET {CUP}/stream": ("lobby", None, OPEN),
    f"SOCKET {CLUB}/stream": ("lobby", None, MEMBERS),
    "SOCKET me/stream": ("lobby", None, SIGNED_IN),
    "SOCKET lobby/stream": ("lobby", None, OPEN),
    "SOCKET site/stream": ("lobby", None, OPEN),
}
ABOUT_THE_SITE = ("GET site", "GET site/stream", "SOCKET site/stream", "GET signing-key")
SIGNING_UP = ("POST guests", "POST users")
PLAYING_IN_A_CLUB = [f"POST {CLUB}/{part}" for part in ("join", "games", "tournaments", "sheets")]


def scopes_that_may(row):
    """A further column: the host again, with a token that has just one scope."""
    method, route = row.split()
    if row in ("POST guests", "POST tokens", "GET me", "GET site", *BY_MAIL):
        return set(SCOPES)
    if "tokens" in route or route in ("me/export", "me/email"):
        return {"account"}
    of_games = route in ("me/games", "me/invitations", "me/events", "me/stream", "me/statistics")
    of_games |= route == "me/sheets"
    if row in ("GET me/clubs", f"GET {CLUB}", f"GET {CLUB}/members", f"GET {CLUB}/seasons"):
        return set(SCOPES)
    if route.startswith("clubs") and method not in READS and row not in PLAYING_IN_A_CLUB:
        return {"account"}
    own = (
        "account"
        if (route.split("/")[0] == "me" and not of_games) or row == "POST users"
        else "play"
    )
    return {"read", own} if method in READS else {own}


# The routes beside these have tests of their own.
BESIDE = {"schema", "docs", "metrics", "healthz", "readyz", "admin", "assets"}
BESIDE |= {"client.js", "oauth", "^games/", "^users/", "^tournaments/", "^clubs/"}
BESIDE |= {"URLPattern ''", "^account/", "^archive/", "^confirm-email/", "^reset-password/"}
BESIDE |= {"^pages/", "robots.txt", "manifest", "^sheets/", "qr-code"}


def test_every_route_has_a_row():
    routes = set()
    for entry in get_resolver().url_patterns:
        if str(entry.pattern) != "api/v1/":
            assert any(name in str(entry) for name in BESIDE)
            continue
        for route in entry.url_patterns:
            methods = set(route.callback.view_class().allowed_methods) - {"OPTIONS"}
            routes |= {f"{method} {str(route.pattern).rstrip('/')}" for method in methods}
    assert routes == {row for row in ROWS if not row.startswith("SOCKET")}


def test_every_stream_has_a_row():
    paths = [re.sub("<.*?>", "1", row.split()[1]) for row in ROWS if row.startswith("SOCKET")]
    for socket in features.collect("routing", "websocket_urlpatterns"):
        assert any(socket.resolve(f"api/v1/{path}") for path in paths), socket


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
    if not row.split()[1].startswith((GAME, CUP)) or re.fullmatch("GET .*/stream", row):
        return outcomes
    return ["401" if each == "401" else "404" for each in outcomes[:seatless]] + outcomes[seatless:]


def with_a_sign_up_code(row, outcomes):
    if row in SIGNING_UP:
        return ["403"] * len(outcomes)
    needs_no_token = row in (*ABOUT_THE_SITE, *BY_MAIL, "POST tokens")
    return outcomes if needs_no_token else ["401", *outcomes[1:]]


def with_a_code(row, code, outsider, member):
    """What an outsider may get who sends this code, given what they and a member get with none."""
    method, route = row.split()
    things = {"invite": GAME, "watch": GAME, "cup": CUP, "club": CLUB, "claim": CLUB}
    if not route.startswith(thing := things.get(code, SHEET)) or outsider != "404":
        return {outsider}
    if thing == SHEET:
        return {member if code == "sheet" or method in READS else "403"}
    if row == f"SOCKET {CLUB}/stream":
        return {"403"}
    if method in READS or (route == f"{thing}/join" and code != "watch"):
        return {"ok"}
    return {"403", "404"}


@pytest.mark.parametrize(
    "sign_up_code", ["", pytest.param("sesame", marks=pytest.mark.slow)], ids=["open", "code"]
)
@pytest.mark.parametrize("visibility", ["public", "private"])
@pytest.mark.parametrize("stage", ["lobby", "playing", "scoring", "finished"])
def test_who_may_do_what(site, settings, stage, visibility, sign_up_code):
    callers, match = set_up(site, stage, visibility)
    host, former = callers["host"], site.user("former")
    seek, imported = host.ok("POST", "/seeks"), host.ok("POST", "/imports", sample_record())
    club = Club([host, callers["player"], former])
    evening = Evening(site, [host, callers["player"]], host, club, visibility=visibility)
    club.send("DELETE", "/members/former")
    callers |= {scope: host.with_scopes(scope) for scope in SCOPES} | {"former": former}
    game, clubs_game = host.get(match.path), club.play([host, callers["player"]], [1, 1])
    codes = {"invite": game["invite"], "watch": game["watch"]}
    codes |= {"cup": evening.read()["invite"], "club": host.get(club.path)["invite"]}
    (sheet := Sheet(host, club=club)).enter(1, (10, 0))
    codes |= {"sheet": sheet.invite, "sheet's watch": sheet.watch, "claim": club.add("Oma").claim}
    club.send("PATCH", body={"evening": {"day": "monday", "time": "20:00", "time_zone": "UTC"}})
    host.ok("PATCH", evening.path, {"starts_at": (now() + timedelta(days=1)).isoformat()})
    before = rows.saved()
    blanks = {
        "imports/<name:game_id>": f"imports/{imported['id']}",
        f"{CLUB}/games/<name:game_id>": f"clubs/{club.id}/games/{clubs_game.id}",
        "<name:game_id>": match.id,
        "<name:username>": "host",
        "<name:club_id>": club.id,
        "<name:other>": "player",
        "<number:round_number>": "1",
        "<name:seek_id>": seek["id"],
        "<name:tournament_id>": evening.id,
        "<name:sheet_id>": sheet.id,
        "<number:player>": "1",
        "<number:seat>": "1",
        "<number:token_id>": str(host.get("/tokens")["results"][0]["id"]),
    }
    settings.SIGN_UP_CODE = sign_up_code

    def outcome(caller, row, body, query=""):
        for blank, value in blanks.items():
            row = row.replace(blank, value)
        method, path = row.split()
        if method == "SOCKET":
            status = in_process.handshake(f"/api/v1/{path}", query, callers[caller].headers)
            return {101: "ok", 403: "scope" if caller in SCOPES else "403"}.get(status, str(status))
        answer = callers[caller].send(method, f"/{path}?{query}", body)
        if answer.is_success and method != "GET":
            rows.restore(before)
        if answer.status_code == 404 and match.id in path and not query:
            unknown = callers[caller].send(method, f"/{path.replace(match.id, 'unknown')}", body)
            assert answer.json() == unknown.json()
        if answer.status_code == 403 and answer.json()["code"] == "insufficient_scope":
            return "scope"
        return "ok" if answer.is_success else str(answer.status_code)

    for row, (its_stage, body, outcomes) in ROWS.items():
        if its_stage != stage:
            continue
        expected = outcomes.split()
        expected = in_private(row, stage, expected) if visibility == "private" else expected
        expected = with_a_sign_up_code(row, expected) if sign_up_code else expected
        assert [outcome(caller, row, body) for caller in CALLERS] == expected, row
        by_scope = [expected[-1] if each in scopes_that_may(row) else "scope" for each in SCOPES]
        assert [outcome(scope, row, body) for scope in SCOPES] == by_scope, row
        assert outcome("former", row, body) == expected[1], row
        for name, code in codes.items():
            if code and expected[1] != "ok":
                allowed = with_a_code(row, name, outsider=expected[1], member=expected[4])
                assert outcome("outsider", row, body, f"invite={code}") in allowed, (row, name)
            if code and expected[0] == "401":
                assert outcome("anonymous", row, body, f"invite={code}") == "401", (row, name)


@pytest.mark.parametrize("sign_up_code", ["", "sesame"], ids=["open", "code"])
@pytest.mark.parametrize("visibility", ["public", "private"])
def test_pages_show_a_stranger_only_what_is_public(site, settings, visibility, sign_up_code):
    host = site.user("Marked")
    match = site.lobby([host], name="Marked", visibility=visibility)
    evening = Evening(site, [], host, name="Marked", visibility=visibility)
    club, game = Club([host], name="Marked"), host.get(match.path)
    sheet = Sheet(host, name="Marked")
    settings.SIGN_UP_CODE = sign_up_code
    is_open = visibility == "public" and not sign_up_code
    previews = {
        f"{match.path}?invite={game['invite']}": is_open,
        f"{match.path}?invite={game['watch']}": is_open,
        f"{evening.path}?invite={evening.invite}": is_open,
        f"{club.path}?invite={club.invite}": False,
        f"{sheet.path}?invite={sheet.invite}": False,
        "/users/marked": not sign_up_code,
    }
    assert {path: "Marked" in Client().get(path).text for path in previews} == previews
    embed = Client().get(f"{match.path}/embed?invite={game['watch']}")
    assert embed.status_code == (200 if is_open else 404)
