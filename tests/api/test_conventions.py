import pytest

from tests.support.players import problem

JSON = {"Content-Type": "application/json"}


def test_a_trailing_slash_makes_no_difference(site):
    match = site.game()
    assert match.read("/") == match.read()
    assert match.send(0, "POST", "/rounds/1/moves/", {"type": "flip"}).status_code == 201


@pytest.mark.parametrize(
    ("method", "path", "expected"),
    [
        ("GET", "/nothing", (404, "not_found")),
        ("GET", "/games/unknown", (404, "not_found")),
        ("GET", "/games/a%00b", (404, "not_found")),
        ("POST", "/games/x/rounds/99999999999999999999/confirm", (404, "not_found")),
        ("PUT", "/games", (405, "method_not_allowed")),
        ("POST", "/schema", (405, "method_not_allowed")),
        ("GET", "/games?limit=0", (400, "invalid")),
        ("GET", "/games?status=won", (400, "invalid")),
        ("GET", "/games?player=%00", (400, "invalid")),
        ("GET", "/games?cursor=!", (400, "invalid")),
        ("GET", "/games?cursor=cD14", (400, "invalid")),
        ("GET", "/games/x/events?wait=nan", (400, "invalid")),
        ("GET", "/games/x/events?wait=31", (400, "invalid")),
        ("GET", "/games/x/events?after=" + "9" * 30, (400, "invalid")),
    ],
)
def test_errors_are_problems(live, method, path, expected):
    response = live.guest().send(method, path)
    assert problem(response) == expected
    assert response.headers["Content-Type"] == "application/problem+json"


@pytest.mark.parametrize(
    "body",
    [
        b"{",
        b"[]",
        b"null",
        b"\xff\xfe",
        b'{"name": "\\ud800"}',
        b'{"name": "\\u0000"}',
        b'{"name": NaN}',
        b'{"name": 1e999}',
        b'{"name": ' + b"9" * 5000 + b"}",
        b'{"name": ' + b"[" * 900 + b"]" * 900 + b"}",
        b"[" * 100_000,
    ],
    ids=lambda body: repr(body[:20]),
)
@pytest.mark.parametrize("path", ["/guests", "/games"])
def test_a_bad_body_is_invalid(site, path, body):
    response = site.guest().send("POST", path, content=body, headers=JSON)
    assert problem(response) == (400, "invalid")


def test_a_body_with_a_byte_order_mark_is_read(site):
    body = '{"name": "ana"}\r\n'.encode("utf-8-sig")
    response = site.anonymous.send("POST", "/guests", content=body, headers=JSON)
    assert response.json()["user"]["username"] == "ana"


def test_a_form_is_an_unsupported_media_type(site):
    response = site.anonymous.send("POST", "/guests", data={"name": "ana"})
    assert problem(response) == (415, "unsupported_media_type")


@pytest.mark.parametrize(("method", "path"), [("POST", "/start"), ("DELETE", "/seats/1")])
def test_a_route_with_no_fields_names_one_that_is_sent(site, method, path):
    response = site.lobby().act(0, method, path, {"now": True})
    assert list(response.json()["errors"]) == ["now"]


def test_events_are_paged_with_the_latest_seq(site):
    page = site.game().read("/events?after=1&limit=1")
    assert ([event["seq"] for event in page["events"]], page["seq"]) == ([2], 3)
