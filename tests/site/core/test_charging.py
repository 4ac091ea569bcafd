"""Whose allowance a request or a handshake spends."""

import pytest
from asgiref.testing import ApplicationCommunicator

from ligretto_site.asgi import requests
from ligretto_site.core import limits, rates
from tests.support import in_process

MADE_UP = [f"lig_{digit * 48}" for digit in "123"]


@pytest.fixture
def match(site, settings, monkeypatch):
    """From here on, each payer has two requests."""
    lobby = site.lobby(3)
    settings.RATE_LIMITS = True
    monkeypatch.setattr(limits, "REQUESTS", rates.Rate("requests", per_second=0.001, burst=2))
    return lobby


def status(site, authorization, path="/me"):
    return site.http.get(path, headers={"Authorization": authorization}).status_code


def handshake(match, token, way, query=""):
    async def shake():
        headers = [(b"host", b"testserver")]
        headers += [(b"authorization", f"Bearer {token}".encode())] * (way == "header")
        offered = [f"bearer.{token}"] * (way == "subprotocol")
        scope = {
            "type": "websocket",
            "path": f"/api/v1{match.path}/stream",
            "query_string": query.encode(),
            "headers": headers,
            "subprotocols": offered,
            "client": ["127.0.0.1", 1],
            "extensions": {"websocket.http.response": {}},
        }
        socket = ApplicationCommunicator(requests, scope)
        await socket.send_input({"type": "websocket.connect"})
        answer = await socket.receive_output(20)
        await socket.send_input({"type": "websocket.disconnect"})
        await socket.wait(20)
        return answer.get("status", 101)

    return in_process.run(shake())


@pytest.mark.parametrize("form", ["Bearer  {}", "bEARER {}", "Bearer \t{}", " Bearer {} "])
def test_a_token_has_one_allowance_however_it_is_written(site, match, form):
    token = match.players[0].token
    forms = [form, "Bearer {}", form]
    assert [status(site, each.format(token)) for each in forms] == [200, 200, 429]


@pytest.mark.parametrize("path", ["http://testserver/healthz", "/nothing"])
def test_where_no_token_is_read_the_address_pays(site, match, path):
    assert [status(site, f"Bearer {each}", path) for each in MADE_UP][2] == 429


def test_a_token_spelt_like_an_address_does_not_spend_its_allowance():
    scope = {"client": ["127.0.0.1", 0], "headers": [(b"authorization", b"Bearer 192.0.2.1")]}
    assert limits.payer(scope) != limits.payer({"client": ["192.0.2.1", 0], "headers": []})


@pytest.mark.parametrize("way", ["header", "subprotocol"])
def test_a_handshake_is_charged_to_its_token(site, match, way):
    assert [handshake(match, each.token, way) for each in match.players] == [101] * 3
    token = match.players[0].token
    assert (status(site, f"Bearer {token}"), handshake(match, token, way)) == (200, 429)


@pytest.mark.parametrize(("query", "refusal"), [("", 401), ("after=x", 400)])
def test_a_handshake_with_a_made_up_token_is_charged_to_its_address(match, query, refusal):
    answers = [handshake(match, token, "subprotocol", query) for token in MADE_UP]
    assert answers == [refusal, refusal, 429]
