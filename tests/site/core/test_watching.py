"""Logs, metrics and client addresses."""

import asyncio
import json
import logging
from ipaddress import ip_network

import pytest

from ligretto_site.core.addresses import behind_proxies
from ligretto_site.core.logs import JsonLines
from tests.support.players import PASSWORD
from tests.support.services import eventually


def test_a_request_is_logged_with_its_id_and_no_secret(live, server):
    ana = live.user("logged")
    match = live.game(players=[ana, live.guest()], visibility="private")
    invite = match.read()["invite"]
    ana.send("GET", f"/games/{ana.token}")
    answer = ana.send("GET", f"{match.path}?invite={invite}", headers={"X-Request-ID": "mine-1"})
    assert answer.headers["X-Request-ID"] == "mine-1"

    [line] = eventually(lambda: [line for line in server.log().splitlines() if "mine-1" in line])
    assert json.loads(line).items() >= {"path": f"/api/v1{match.path}", "status": 200}.items()
    assert not any(secret in server.log() for secret in (ana.token, invite, PASSWORD))


def test_an_error_that_quotes_a_row_is_logged_without_it():
    error = ValueError(f"seed {'ab' * 32}\nDETAIL:  Failing row contains (R1 G2 B3)")
    record = logging.makeLogRecord({"msg": "failed", "exc_info": (ValueError, error, None)})
    assert (
        json.loads(JsonLines().format(record))["error"]
        == "ValueError: seed [hidden]\nDETAIL:[hidden]"
    )


def test_metrics_need_their_token(client, db, settings):
    assert client.get("/metrics").status_code == 404
    settings.METRICS_TOKEN = "scraper"
    assert client.get("/metrics", headers={"Authorization": "Bearer guess"}).status_code == 401
    scraped = client.get("/metrics", headers={"Authorization": "Bearer scraper"}).text
    assert 'ligretto_games{status="lobby"} 0' in scraped and "ligretto_moves_total" in scraped


@pytest.mark.parametrize(
    ("peer", "forwarded", "client"),
    [
        ("192.0.2.1", "192.0.2.9", "192.0.2.1"),
        ("127.0.0.1", "192.0.2.9, 192.0.2.1", "192.0.2.1"),
        ("127.0.0.1", "192.0.2.1, 127.0.0.2", "192.0.2.1"),
        ("127.0.0.1", "nonsense", "127.0.0.1"),
        ("2001:db8::1:2", "", "2001:db8::"),
    ],
)
def test_only_a_trusted_proxy_says_who_the_client_is(settings, peer, forwarded, client):
    settings.TRUSTED_PROXIES = [ip_network("127.0.0.0/8")]
    scope = {
        "type": "http",
        "client": [peer, 1],
        "headers": [(b"x-forwarded-for", forwarded.encode())],
    }
    seen = []
    application = behind_proxies(
        lambda given, *_: asyncio.sleep(0, seen.append(given["client"][0]))
    )
    asyncio.run(application(scope, None, None))
    assert seen == [client]
