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


@pytest.mark.parametrize(
    "sent_as", [None, "text/plain;charset=UTF-8", "application/x-www-form-urlencoded"]
)
def test_json_is_read_under_the_types_that_clients_send_by_default(site, sent_as):
    headers, match = {"Content-Type": sent_as} if sent_as else {}, site.game()
    made = match.players[0].send("POST", "/games", content=b' {"name":"x"}', headers=headers)
    assert made.json()["name"] == "x"
    path = f"{match.path}/rounds/1/moves"
    flip = match.players[0].send("POST", path, content=b'{"type":"flip"}', headers=headers)
    assert flip.status_code == 201
    broken = match.players[0].send("POST", "/games", content=b'{"name":', headers=headers)
    assert problem(broken) == (400, "invalid")


def test_choices_are_read_in_either_case_and_whole_numbers_with_a_point(site):
    rules = {"max_players": 4.0, "hand_step": 3.0, "goal": {"rounds": 2.0}}
    match = site.lobby(1, preset="Online", visibility=" PUBLIC ", rules=rules)
    game = match.act(0, "POST", "/bots", {"level": " Hard "}).json()
    assert repr([game["rules"][name] for name in rules]) == "[4, 3, {'rounds': 2}]"
    assert (game["rules"]["auto_call"], game["seats"][1]["bot"]) == (True, "hard")
    assert len(site.anonymous.get("/games?status=Lobby")["results"]) == 1


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/games/x/rounds/1/moves", {"type": "play", "card": "R1", "pile": "0"}),
        ("/games", {"rules": {"max_players": "4"}}),
        ("/games", {"rules": {"hand_step": "1"}}),
        ("/games", {"rules": {"auto_call": "true"}}),
        ("/games", {"rated": "false"}),
        ("/reports", {"username": "bo", "reason": "name", "message": "2"}),
    ],
)
def test_text_for_a_number_or_a_switch_is_refused_as_text(site, path, body):
    assert "not text" in site.guest().send("POST", path, body).json()["detail"]


def test_unknown_query_parameters_are_named_in_a_header(site):
    def ignored(path):
        return site.anonymous.send("GET", path).headers.get("Ligretto-Ignored")

    assert ignored("/games?status=lobby&limit=1") is None
    assert ignored("/games?state=lobby&limit=1&a%0D%0Ab=%C3%85") == "state, a%0D%0Ab"
    assert ignored(f"{site.lobby().path}/events?after=0&since=1") == "since"
    assert problem(site.anonymous.send("GET", "/games?" + "a=1&" * 1001)) == (400, "invalid")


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
