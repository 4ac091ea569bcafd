from datetime import timedelta

import pytest
from django.utils import timezone

from accounts import actions
from accounts.models import Token
from tests.support.players import PASSWORD, Player, problem


def sign_in(site, username, password=PASSWORD, **fields):
    body = {"username": username, "password": password, **fields}
    return site.anonymous.send("POST", "/tokens", body)


def test_a_guest_needs_no_body(site):
    guest = Player(site, **site.anonymous.ok("POST", "/guests"))
    assert guest.get("/me") == guest.user
    assert guest.user["guest"] and guest.user["username"].startswith("guest-")


@pytest.mark.parametrize(
    ("name", "username"),
    [("ana", "ana"), (" Zoë B. ", "Zoë-B"), ("<b>李</b>", "b-李-b"), ("x" * 99, "x" * 30)],
)
def test_a_guests_username_is_made_from_the_name_and_is_unique(site, name, username):
    assert site.guest(name).user["username"] == username
    second = site.guest(name).user["username"]
    assert second != username and second.startswith(username[:20])


def test_a_username_is_taken_in_any_case(site):
    site.user("Émile")
    response = site.anonymous.send("POST", "/users", {"username": "éMILE", "password": PASSWORD})
    assert problem(response) == (409, "username_taken")
    assert sign_in(site, "émile").json()["user"]["username"] == "Émile"


@pytest.mark.parametrize(
    "fields",
    [{"username": "a b"}, {"username": "Anonymous"}, {"username": 7}, {"password": "short"}],
)
def test_a_bad_username_or_password_is_named(site, fields):
    body = {"username": "ana", "password": PASSWORD, **fields}
    assert site.anonymous.send("POST", "/users", body).json()["errors"].keys() == fields.keys()


def test_a_guest_who_registers_stays_the_same_user(site):
    guest = site.guest()
    account = guest.ok("POST", "/users", {"username": "ana", "password": PASSWORD})
    assert account["user"] == {**guest.user, "username": "ana", "guest": False}
    assert guest.get("/me") == account["user"]


def test_a_wrong_password_and_an_unknown_user_get_the_same_answer(site):
    site.user("ana")
    wrong, unknown = sign_in(site, "ana", "something else"), sign_in(site, "bo")
    assert problem(wrong) == (401, "unauthenticated")
    assert wrong.json() == unknown.json()


def test_tokens_are_stored_hashed_and_can_be_revoked_by_their_owner(site):
    ana = site.user("ana")
    laptop = Player(site, **sign_in(site, "ana", label="laptop").json())
    assert laptop.token not in str(list(Token.objects.values()))
    newest, oldest = ana.get("/tokens")["results"]
    assert (newest["label"], newest["current"], oldest["current"]) == ("laptop", False, True)

    assert problem(site.guest().send("DELETE", f"/tokens/{newest['id']}")) == (404, "not_found")
    ana.ok("DELETE", f"/tokens/{newest['id']}")
    assert problem(laptop.send("GET", "/me")) == (401, "unauthenticated")


@pytest.mark.parametrize("header", ["Bearer", "Bearer x y", "Basic abc", "Bearer lig_" + "0" * 48])
def test_a_bad_token_is_refused_even_where_none_is_needed(site, header):
    response = site.anonymous.send("GET", "/games", headers={"Authorization": header})
    assert problem(response) == (401, "unauthenticated")
    assert response.headers["WWW-Authenticate"] == "Bearer"


def test_use_renews_a_token_until_it_has_expired(site):
    guest = site.guest()
    Token.objects.update(expires_at=timezone.now() + timedelta(hours=1))
    guest.get("/me")
    assert Token.objects.get().expires_at > timezone.now() + timedelta(days=179)
    Token.objects.update(expires_at=timezone.now())
    assert problem(guest.send("GET", "/me")) == (401, "unauthenticated")


def test_a_deactivated_user_is_told_only_with_the_right_password_and_is_hidden(site):
    ana = site.user("ana")
    actions.set_active(ana.user["id"], False)
    assert problem(sign_in(site, "ana")) == (403, "deactivated")
    assert problem(sign_in(site, "ana", "wrong")) == (401, "unauthenticated")
    assert problem(ana.send("GET", "/me")) == (401, "unauthenticated")
    assert problem(site.anonymous.send("GET", "/users/ana")) == (404, "not_found")
    actions.set_active(ana.user["id"], True)
    assert ana.get("/users/ana")["username"] == "ana"
