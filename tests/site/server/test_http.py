"""The corners of HTTP."""

import json
import socket
import sys
from email.utils import parsedate_to_datetime

import httpx
import pytest

from ligretto_site.core import limits, rates
from ligretto_site.core.problems import CODES
from ligretto_site.server import serve
from tests.support import raw
from tests.support.players import Site, problem
from tests.support.server import Server

HOST, OURS = b"Host: localhost", "https://a.test"
SETTINGS = {
    "LIGRETTO_CORS_ORIGINS": OURS,
    "LIGRETTO_ALLOWED_HOSTS": "localhost,127.0.0.1",
    "DATABASE_URL": "",
}
UPGRADE = [
    b"Upgrade: websocket",
    b"Connection: Upgrade",
    b"Sec-WebSocket-Version: 13",
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==",
]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("http"), **SETTINGS) as running:
        yield running
    assert "Traceback" not in running.log()


@pytest.fixture(scope="module")
def stream(server):
    return f"/api/v1{Site(server.url).lobby().path}/stream".encode()


def is_readable_by(origin, headers):
    exposed = headers.get("Access-Control-Expose-Headers", "")
    return headers.get("Access-Control-Allow-Origin") == origin and "retry-after" in exposed


@pytest.mark.parametrize("origin", [OURS, "https://b.test"])
@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ([b"Content-Length: 2000000"], 413),
        ([b"Cookie: " + b"a" * 20_000], 400),
        ([b"Content-Length: " + b"9" * 5000], 400),
        ([*UPGRADE, b"Sec-WebSocket-Version: 99"], 400),
        (UPGRADE, 404),
    ],
    ids=["body", "long header", "long number", "bad handshake", "denied handshake"],
)
def test_the_servers_own_refusals_have_the_usual_headers(server, origin, headers, status):
    usual = [f"Origin: {origin}".encode(), b"X-Request-ID: mine", HOST]
    answer = raw.ask(server, b"GET /api/v1/games", *usual, *headers)
    assert answer.status == json.loads(answer.body)["status"] == status
    assert is_readable_by(origin, answer.headers) == (origin == OURS)
    assert answer.headers["X-Request-ID"] == "mine" and answer.headers["Date"]


def test_too_long_a_url_is_answered(server):
    assert raw.ask(server, b"GET /" + b"a" * 20_000, HOST).status == 400


@pytest.mark.parametrize(("is_open", "granted"), [(True, "*"), (False, OURS)])
def test_an_early_429_can_be_read_by_an_allowed_page(site, settings, monkeypatch, is_open, granted):
    settings.CORS_ALLOW_ALL_ORIGINS, settings.CORS_ALLOWED_ORIGINS = is_open, [OURS]
    settings.RATE_LIMITS = True
    monkeypatch.setattr(limits, "REQUESTS", rates.Rate("requests", per_second=1, burst=0))
    answer = site.anonymous.send("GET", "/games", headers={"Origin": OURS})
    assert answer.status_code == 429 and is_readable_by(granted, answer.headers)


@pytest.mark.parametrize("header", ["Cookie: a=Åsa; b=…", "User-Agent: хорошо"])
def test_a_header_may_hold_any_letter(server, stream, header):
    for path in (b"/", b"/admin/login/", b"/static/table/main.js", b"/api/v1/games"):
        assert raw.ask(server, b"GET " + path, HOST, header.encode()).status == 200
    assert raw.ask(server, b"GET " + stream, HOST, header.encode(), *UPGRADE).status == 101


def check_dates_and_absolute_urls(server):
    for path in (b"/healthz", b"/static/table/main.js", b"/api/v1/games?limit=1", b""):
        answer = raw.ask(server, b"GET HTTP://localhost:80" + path, b"Host: passed.over")
        [date] = answer.headers.get_all("Date")
        assert answer.status == 200 and parsedate_to_datetime(date)
    assert raw.ask(server, b"GET http://b.test/api/v1/games", HOST).status == 400


def test_an_answer_has_one_date_and_a_url_may_be_absolute(server, stream):
    check_dates_and_absolute_urls(server)
    assert raw.ask(server, b"GET http://localhost" + stream, HOST, *UPGRADE).status == 101


@pytest.mark.parametrize(("name", "flag"), [("uvicorn", "--port"), ("daphne", "-p")])
def test_so_it_is_under_a_stock_server(server, tmp_path, name, flag):
    serving = [sys.executable, "-m", name, flag, "{port}", "ligretto_site.asgi:application"]
    data = {"LIGRETTO_DATA_DIR": str(server.folder)}
    with Server(tmp_path, serving=serving, **SETTINGS, **data) as stock:
        check_dates_and_absolute_urls(stock)


def test_a_problems_type_leads_to_a_page_about_it(site):
    refusal = site.anonymous.send("GET", "/me")
    page = site.http.get(refusal.url.join(refusal.json()["type"]))
    assert "Unauthenticated: status 401" in page.text and "GET /api/v1/me\n" in page.text
    assert {site.http.get(f"/docs/problems/{code}").status_code for code in CODES} == {200}
    assert problem(site.http.get("/docs/problems/unheard_of")) == (404, "not_found")


@pytest.mark.parametrize(
    ("sent", "status"), [("bearer scraper", 200), ("BEARER  scraper", 200), ("Bearer SCRAPER", 401)]
)
def test_metrics_take_a_bearer_in_any_case(client, db, settings, sent, status):
    settings.METRICS_TOKEN = "scraper"
    assert client.get("/metrics", headers={"Authorization": sent}).status_code == status


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="This machine has no IPv6.")
def test_every_ipv6_address_takes_in_ipv4(tmp_path):
    with Server(tmp_path, "--host", "::", DATABASE_URL="") as server:
        assert httpx.get(f"http://127.0.0.1:{server.port}/healthz", timeout=60).status_code == 200
    assert '"client":"127.0.0.1"' in server.log()


@pytest.mark.parametrize("platform", ["linux", "darwin"])
def test_workers_that_would_share_nothing_are_warned_of(monkeypatch, capsys, platform):
    monkeypatch.setattr(sys, "platform", platform)
    serve._greet("http://localhost:8000", workers=2)
    assert ("Only Linux" in capsys.readouterr().err) == (platform == "darwin")


def test_head_and_304_have_the_headers_of_the_answer_that_they_stand_for(server):
    url = f"{server.url}/api/v1{Site(server.url).game().path}"
    full = httpx.get(url, headers={"Origin": OURS}, timeout=60)
    again = {"Origin": OURS, "If-None-Match": full.headers["ETag"]}
    head = httpx.head(url, headers={"Origin": OURS})
    unchanged = [
        httpx.request(method, url, headers=again, timeout=60) for method in ("GET", "HEAD")
    ]
    for answer in (head, *unchanged):
        for name in ("ETag", "Vary", "Cache-Control"):
            assert answer.headers[name] == full.headers[name]
    for answer in unchanged:
        assert answer.status_code == 304
        assert not {"content-length", "transfer-encoding"} & answer.headers.keys()
    exposed = full.headers["Access-Control-Expose-Headers"].split(", ")
    assert "Accept-Encoding" in full.headers["Vary"]
    assert {"location", "content-disposition"} <= set(exposed)


def test_a_status_has_its_reason(server):
    ana, key = Site(server.url).guest(), {"Idempotency-Key": "k"}
    _, reused = (ana.send("POST", "/games", {"name": name}, key) for name in "ab")
    assert reused.status_code == 422 and reused.reason_phrase.startswith("Unprocessable")
