"""The catalogues, the choice of a language, and what the server itself says in one."""

import re
from string import Formatter

import pytest
from django.test import Client

from accounts.models import User
from games.management.commands.update_catalogues import forms_of, template
from ligretto_site.core import languages
from ligretto_site.settings import LANGUAGES
from tests.accounts.test_email import ask, mail, with_address  # noqa: F401
from tests.games.test_previews import preview
from tests.support.players import PASSWORD, problem

TRANSLATED = [code for code, _ in LANGUAGES if code != languages.SOURCE]


def places_in(sentence):
    return {name for _, name, *_ in Formatter().parse(sentence) if name}


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_catalogue_has_every_sentence_and_no_other_with_the_same_places(language):
    catalogue = [each for each in languages.catalogue(language) if each.id]
    advice = "Run `./run update_catalogues`, and translate what is new."
    assert {each.id for each in catalogue} == {each.id for each in template() if each.id}, advice
    for each in catalogue:
        wanted = places_in(forms_of(each.id)[-1])
        assert not each.fuzzy and all(forms_of(each.string)), each.id
        assert all(places_in(form) == wanted for form in forms_of(each.string)), each.id


@pytest.mark.parametrize(
    ("accepted", "cookie", "query", "spoken"),
    [
        ("de-DE,de;q=0.9,en;q=0.8", "", "", "de"),
        ("fr-BE, NL-be;q=0.8, de;q=0.7", "", "", "nl"),
        ("en;q=0.2, de-CH", "", "", "de"),
        ("de;q=0, en-GB;q=0.1", "", "", "en"),
        ("fr, *;q=0.5", "", "", "nl"),
        (";;;=ü", "xx", "?language=../de", "nl"),
        ("de", "en", "", "en"),
        ("de", "en", "?language=de", "de"),
    ],
)
def test_a_page_follows_the_choice_the_browser_and_then_the_site(
    db, settings, accepted, cookie, query, spoken
):
    settings.SITE_LANGUAGE = "nl"
    client = Client(headers={"Accept-Language": accepted, "Cookie": f"language={cookie}"})
    for page in (client.get(f"/{query}"), client.get(f"/none{query}")):
        assert f'<html lang="{spoken}">' in page.text and "Accept-Language" in page["Vary"]
    [script] = re.findall(r'"(/assets/\w+/words\..*?)"', client.get(f"/{query}").text)
    words = client.get(script).text
    assert ("Reihe" in words, "Spelen" in words) == (spoken == "de", spoken == "nl")
    assert client.get(script.replace(f".{spoken}.", ".xx.")).status_code == 404


def test_the_api_and_the_admin_stay_english(site, settings):
    settings.SITE_LANGUAGE, german = "de", {"Accept-Language": "de"}
    refusal = site.anonymous.send("POST", "/users", {"password": "1"}, german).json()
    assert refusal["errors"]["username"] == ["This field is required."]
    assert "Log in" in Client(headers=german).get("/admin/login/").text


def test_a_preview_is_in_the_sites_language_with_a_picture_and_no_invite(site, settings):
    settings.SITE_LANGUAGE = "de"
    match = site.lobby(1, bots=["easy"])
    assert preview(match.path)[0].endswith(" gegen Bot 1")
    page = Client(headers={"Accept-Language": "nl"}).get(f"{match.path}?invite=inv_secret").text
    assert "2 von 12 Plätzen sind besetzt" in page and "inv_secret" not in page
    assert f'"og:url" content="http://testserver{match.path}"' in page
    assert '"og:image" content="http://testserver/static/table/icon-512.png"' in page


def test_a_mail_is_in_its_readers_language_or_else_the_sites(site, mail, settings):  # noqa: F811
    ana, settings.SITE_LANGUAGE = with_address(site, mail), "nl"
    for sent, kept, subject in (("DE-at", "de", "Wähle ein"), (None, None, "Kies een")):
        assert ana.ok("PATCH", "/me", {"language": sent}).get("language") == kept
        ask(site, username="ana")
        assert mail.inbox.pop()["Subject"].startswith(subject)


def test_a_language_needs_the_account_scope_and_goes_with_the_account(site):
    ana = site.user("ana")
    for body in ({"language": "fr"}, {"language": 7}, {"language": ""}, {}):
        assert problem(ana.send("PATCH", "/me", body)) == (400, "invalid")
    site.user("bo")
    assert ana.send("PATCH", "/me", {"language": "nl", "username": "bo"}).status_code == 409
    assert "language" not in ana.get("/me")
    ana.ok("PATCH", "/me", {"language": "de"})
    reader = {
        "Authorization": f"Bearer {ana.ok('POST', '/me/tokens', {'scopes': ['read']})['token']}"
    }
    assert site.anonymous.send("PATCH", "/me", {"language": "nl"}, reader).status_code == 403
    assert ana.get("/me/export")["stored"]["accounts"][0]["language"] == "de"
    ana.ok("DELETE", "/me")
    assert not User.objects.exclude(language="").exists()


@pytest.mark.parametrize(
    ("body", "codes"),
    [
        ({"password": PASSWORD}, {"username": ["required"]}),
        ({"username": "admin", "password": PASSWORD}, {"username": ["name_reserved"]}),
        ({"username": "a b", "password": PASSWORD}, {"username": ["misspelt"]}),
        (
            {"username": "annabella-k", "password": "Annabella-K"},
            {"password": ["same_as_username"]},
        ),
        (
            {"username": "a", "password": "abc"},
            {"password": ["password_too_short", "password_too_common"]},
        ),
    ],
)
def test_an_invalid_request_has_a_code_for_each_sentence(site, body, codes):
    assert site.anonymous.send("POST", "/users", body).json()["codes"] == codes


def test_so_has_a_filter_and_a_fault_that_has_no_code_of_its_own(site):
    for path in ("/games?since=soon", "/games?name=x", "/games?cursor=x"):
        refusal = site.anonymous.send("GET", path).json()
        assert {name: len(its) for name, its in refusal["errors"].items()} == {
            name: len(its) for name, its in refusal["codes"].items()
        }
