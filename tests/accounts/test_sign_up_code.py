from django.test import Client

from tests.support.players import PASSWORD, problem


def test_newcomers_need_the_code_and_wrong_ones_are_limited(site, settings):
    ana = site.user("ana")
    settings.SIGN_UP_CODE, settings.RATE_LIMITS = "Grüße 7", True
    assert site.anonymous.get("/site")["sign_up"] == "code"
    assert "Disallow: /\n" in Client().get("/robots.txt").text
    site.anonymous.ok("POST", "/tokens", {"username": ana.name, "password": PASSWORD})
    account = {"username": "ana", "password": PASSWORD}
    for path, body in (("/guests", {}), ("/users", account)):
        for sent in ({}, {"code": ""}, {"code": "Grüße"}):
            assert problem(site.anonymous.send("POST", path, body | sent)) == (403, "code_required")
    for _ in range(12):
        site.anonymous.ok("POST", "/guests", {"code": " Gru\u0308ße 7"})
    guesses = [site.anonymous.send("POST", "/guests", {"code": "x"}).status_code for _ in range(9)]
    assert guesses == [403] * 8 + [429]
