import unicodedata
from unittest import mock

import pytest
from django.contrib.auth.forms import AdminPasswordChangeForm
from django.contrib.auth.hashers import MD5PasswordHasher, make_password
from django.core.management import CommandError, call_command

from accounts.models import User
from tests.support.players import PASSWORD

COMPOSED = "crème brûlée"
DECOMPOSED = unicodedata.normalize("NFD", COMPOSED)
MIXED = "crème bru\u0302lée"


def signs_in(site, password, username="ana"):
    body = {"username": username, "password": password}
    return site.anonymous.send("POST", "/tokens", body).is_success


def by_registering(site, username, password):
    return site.anonymous.send("POST", "/users", {"username": username, "password": password})


def by_changing(site, username, password):
    body = {"password": PASSWORD, "new_password": password}
    return site.user(username).send("POST", "/me/password", body)


def by_the_admin(site, username, password):
    user = User.objects.create(username=username)
    form = AdminPasswordChangeForm(user, {"password1": password, "password2": password})
    if form.is_valid():
        form.save()
    return form


def by_createsuperuser(site, username, password):
    with mock.patch.dict("os.environ", DJANGO_SUPERUSER_PASSWORD=password):
        call_command("createsuperuser", "--noinput", username=username, email="")


def by_changepassword(site, username, password):
    site.user(username)
    with mock.patch("getpass.getpass", return_value=password):
        call_command("changepassword", username)


@pytest.mark.parametrize(
    "set_password",
    [by_registering, by_changing, by_the_admin, by_createsuperuser, by_changepassword],
)
def test_accents_may_be_typed_in_any_form(site, set_password):
    set_password(site, "ana", MIXED)
    assert all(signs_in(site, form) for form in (COMPOSED, DECOMPOSED, MIXED))
    assert not signs_in(site, "creme brulee")


@pytest.mark.parametrize(
    ("stored", "typed"), [(DECOMPOSED, COMPOSED), (DECOMPOSED, DECOMPOSED), (MIXED, MIXED)]
)
def test_a_hash_of_what_the_keyboard_sent_still_works(site, stored, typed):
    User.objects.create(username="ana", password=make_password(stored))
    assert signs_in(site, typed)


def test_decomposing_does_not_lengthen_a_short_password(site):
    short = unicodedata.normalize("NFD", "éàîõü")
    assert by_registering(site, "ana", short).json()["errors"].keys() == {"password"}


def test_the_username_is_no_password(site):
    registering = by_registering(site, "Émilienne", "éMILIENNE")
    assert registering.json()["errors"].keys() == {"password"}
    assert by_changing(site, "Émilienne", "éMILIENNE").json()["errors"].keys() == {"new_password"}
    assert by_the_admin(site, "Wilhelmine", "wilhelMINE").errors.keys() == {"password2"}
    with pytest.raises(CommandError, match="not the username"):
        by_createsuperuser(site, "Bartholomea", "bartholomea")
    with pytest.raises(CommandError, match="Aborting"):
        by_changepassword(site, "Konstantina", "konstantina")


@pytest.mark.parametrize(("guess", "hashes"), [("plain and wrong", 1), (COMPOSED, 2), (MIXED, 2)])
def test_a_wrong_guess_costs_the_same_whoever_it_is_for(site, guess, hashes):
    site.user("ana")
    site.guest("bo")
    for username in ("ana", "bo", "nobody"):
        with mock.patch.object(MD5PasswordHasher, "encode", return_value="") as encode:
            assert not signs_in(site, guess, username)
        assert encode.call_count == hashes
