"""Connecting an app."""

import asyncio
import hashlib
import json
import subprocess
from base64 import urlsafe_b64encode
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import parse_qsl, urlsplit

import pytest

from ligretto_client import Ligretto, Refused
from ligretto_site.models import KeptAnswer
from tests.support.players import Player, problem
from tests.support.server import ROOT

VERIFIER = "v" * 43
ASKED = {
    "response_type": "code",
    "client_id": "an app",
    "redirect_uri": "https://app.example/back?own=1",
    "code_challenge": urlsafe_b64encode(hashlib.sha256(VERIFIER.encode()).digest()).decode()[:43],
    "code_challenge_method": "S256",
    "state": " a&b=ü ",
}


def root(site, method, path, **options):
    return site.http.request(method, site.http.base_url.join(path), **options)


def allow(player, **changes):
    return player.send("POST", "/me/authorizations", ASKED | changes, {"Idempotency-Key": "k"})


def query_of(address):
    return dict(parse_qsl(urlsplit(address).query))


def code_for(player, **changes):
    return query_of(allow(player, **changes).json()["redirect_to"])["code"]


def exchange(site, code, auth=None, **changes):
    same = {name: ASKED[name] for name in ("client_id", "redirect_uri")}
    form = {"grant_type": "authorization_code", "code": code, "code_verifier": VERIFIER, **same}
    form = {name: value for name, value in (form | changes).items() if value is not None}
    return root(
        site,
        "POST",
        "/oauth/token",
        data=form,
        auth=auth,
        headers={"Origin": "https://app.example"},
    )


def error(response):
    assert response.json()["error_description"]
    return response.status_code, response.json()["error"]


def test_a_code_gives_an_ordinary_token_under_the_apps_host(site):
    ana = site.user("ana")
    back = query_of(allow(ana).json()["redirect_to"])
    assert (back["own"], back["state"]) == ("1", ASKED["state"]) and not KeptAnswer.objects.exists()
    answer = exchange(site, back["code"])
    assert "no-store" in answer.headers["cache-control"]
    assert answer.headers["access-control-allow-origin"] == "*"
    token = answer.json().pop("access_token")
    assert answer.json() == {"access_token": token, "token_type": "Bearer", "scope": "read"}
    app = Player(site, token=token)
    assert problem(app.send("POST", "/games")) == (403, "insufficient_scope")
    assert problem(allow(app)) == (403, "insufficient_scope")
    assert ana.get("/tokens")["results"][0]["label"] == "app.example"
    for sent in (token, token, "nonsense"):
        assert root(site, "POST", "/oauth/revoke", data={"token": sent}).status_code == 200
    assert app.send("GET", "/me").status_code == 401
    assert error(root(site, "POST", "/oauth/revoke", data={"x": ""})) == (400, "invalid_request")


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"code_verifier": "w" * 43}, "invalid_grant"),
        ({"code_verifier": ASKED["code_challenge"]}, "invalid_grant"),
        ({"code_verifier": "ü\0"}, "invalid_grant"),
        ({"code_verifier": None}, "invalid_request"),
        ({"redirect_uri": "https://app.example/other"}, "invalid_grant"),
        ({"redirect_uri": None}, "invalid_request"),
        ({"client_id": "another\0"}, "invalid_grant"),
        ({"client_id": None}, "invalid_client"),
        ({"code": "cod_\0"}, "invalid_grant"),
        ({"code": None}, "invalid_request"),
        ({"grant_type": "password"}, "unsupported_grant_type"),
        ({"grant_type": None}, "invalid_request"),
        ({"client_id": ["an app", "an app"]}, "invalid_request"),
    ],
)
def test_a_wrong_exchange_is_refused_and_leaves_the_code_good(site, changes, expected):
    code = code_for(site.guest())
    answer, [field] = exchange(site, **{"code": code, **changes}), changes
    assert error(answer) == (401 if expected == "invalid_client" else 400, expected)
    assert field.replace("_", " ") in answer.json()["error_description"].replace("_", " ").lower()
    assert exchange(site, code).is_success


def test_a_code_lasts_a_minute_and_no_longer_than_the_sign_in_that_gave_it(site, clock):
    ana = site.guest()
    late = code_for(ana)
    clock.advance(61)
    assert error(exchange(site, late)) == (400, "invalid_grant")
    orphan = code_for(ana)
    ana.ok("DELETE", f"/tokens/{ana.get('/tokens')['results'][0]['id']}")
    assert error(exchange(site, orphan)) == (400, "invalid_grant")


def test_a_second_use_revokes_the_token_even_if_both_come_at_once(live, server):
    ana = live.guest()
    code = code_for(ana)
    with ThreadPoolExecutor() as threads:
        answers = list(threads.map(lambda _: exchange(live, code), range(4)))
    [token] = [each.json()["access_token"] for each in answers if each.is_success]
    assert Player(live, token=token).send("GET", "/me").status_code == 401
    assert code not in server.log() and token not in server.log()


@pytest.mark.parametrize(
    "address",
    [
        *("javascript:alert(1)", "JavaScript://app.example/%0Aalert(1)", "data:text/html,x"),
        *("http://app.example/", "http://127.0.0.1.evil.example/", "myapp:/back", "/back"),
        *("https://good.example@evil.example/", "https://evil.example\\@good.example/"),
        *("https://app.example/#", "https://app.example:x/", "https:///back", "https://a%2eb/"),
        *("java\tscript.x:alert(1)", "https://[::1%25eth0]/", "https://app..example/"),
    ],
)
def test_a_dangerous_address_gets_no_code_and_no_way_back(site, address):
    assert allow(site.guest(), redirect_uri=address).json()["errors"].keys() == {"redirect_uri"}
    page = root(site, "GET", "/oauth/authorize", params=ASKED | {"redirect_uri": address})
    assert page.status_code == 400 and '"way_back": null' in page.text


@pytest.mark.parametrize(
    ("address", "name"),
    [
        ("https://\u0430pple.example/back", "xn--pple-43d.example"),
        ("HTTP://LocalHost:9000/", "localhost"),
        ("http://[::1]:9000/cb", "[::1]"),
        ("com.example.app:/back", "com.example.app"),
    ],
)
def test_an_app_is_named_by_its_host_in_ascii(site, address, name):
    page = root(site, "GET", "/oauth/authorize", params=ASKED | {"redirect_uri": address})
    assert f'"app": "{name}"' in page.text
    assert "frame-ancestors 'none'" in page.headers["content-security-policy"]
    code = code_for(site.guest(), redirect_uri=address)
    assert exchange(site, code, redirect_uri=address).is_success


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"code_challenge_method": "plain"}, "invalid_request"),
        ({"code_challenge": "short"}, "invalid_request"),
        ({"scope": "play account"}, "invalid_scope"),
        ({"response_type": "token"}, "unsupported_response_type"),
        ({"response_type": "code id_token"}, "unsupported_response_type"),
    ],
)
def test_a_faulty_request_redirects_nobody_but_can_be_reported_to_its_app(site, changes, expected):
    assert problem(allow(site.guest(), **changes)) == (400, "invalid")
    page = root(site, "GET", "/oauth/authorize", params=ASKED | changes)
    assert page.status_code == 400 and f"error={expected}" in page.text
    assert "error_description=" in page.text


@pytest.mark.needs("node_modules")
def test_a_strict_client_library_connects_and_disconnects(live):
    command = ["node", ROOT / "tests/accounts/oauth.js", live.url, live.guest("oona").token]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert json.loads(done.stdout or "0") == ["read play", "oona", 401], done.stderr


@pytest.mark.parametrize(
    ("client_id", "by_basic"),
    [("an app", "an app"), ("an app", "an+app"), ("https://app.example", "https://app.example")],
)
def test_the_client_id_may_come_by_basic_with_no_secret(site, client_id, by_basic):
    code = code_for(site.guest(), client_id=client_id)
    assert error(exchange(site, code, ("other", ""), client_id=None)) == (400, "invalid_grant")
    assert exchange(site, code, (by_basic, ""), client_id=None).is_success


@pytest.mark.parametrize("scope", ["", " "])
def test_an_empty_scope_is_taken_as_left_out(site, scope):
    assert root(site, "GET", "/oauth/authorize", params=ASKED | {"scope": scope}).is_success
    assert exchange(site, code_for(site.guest(), scope=scope)).json()["scope"] == "read"


def test_the_other_errors_name_their_cause_too(site):
    assert error(root(site, "GET", "/oauth/token")) == (405, "invalid_request")
    code = code_for(site.guest())
    exchange(site, code)
    assert "used before" in exchange(site, code).json()["error_description"]


def test_the_python_kit_connects_in_two_calls(live):
    ana = live.guest()

    async def connect():
        async with Ligretto(live.url) as server:
            url, secret = server.begin_connecting("http://127.0.0.1:9/back")
            back = ana.ok("POST", "/me/authorizations", query_of(url))["redirect_to"]
            with pytest.raises(Refused, match="invalid_state"):
                await server.finish_connecting(back, server.begin_connecting("x").secret)
            await server.finish_connecting(back, secret)
            assert (await server.request("GET", "/me"))["username"] == ana.name
            with pytest.raises(Refused, match=r"used before.*invalid_grant"):
                await server.finish_connecting(back, secret)

    asyncio.run(connect())
