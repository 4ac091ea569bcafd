from io import StringIO

import pytest
from django.core.management import call_command

from accounts import actions, tidying
from accounts.models import FormerName
from tests.support.players import PASSWORD, problem


def sign_in(site, username, password=PASSWORD):
    return site.anonymous.send("POST", "/tokens", {"username": username, "password": password})


def register(site, username):
    return site.anonymous.send("POST", "/users", {"username": username, "password": PASSWORD})


@pytest.mark.parametrize("how", ["chosen", "by staff"])
def test_a_name_that_was_given_up_is_nobody_elses_for_thirty_days(site, clock, how):
    owner, other = site.user("wilhelgina"), site.guest()
    if how == "chosen":
        owner.ok("PATCH", "/me", {"username": "ana"})
    else:
        actions.rename(owner.user["id"], "ana")
    call_command("dumpdata", "accounts", stdout=(dump := StringIO()))
    assert "formername" in dump.getvalue() and "wilhelgina" not in dump.getvalue()
    clock.advance(days=29)
    for name in ("wilhelgina", "WILHELGINA", "wi1helgina"):
        assert problem(register(site, name)) == (409, "username_taken")
    assert problem(other.send("PATCH", "/me", {"username": "wilhelgina"}))[0] == 409
    assert site.guest("wilhelgina").name != "wilhelgina"
    assert sign_in(site, "Wilhelgina").is_success == (how == "by staff")
    clock.advance(days=2)
    assert sign_in(site, "wilhelgina").status_code == 401
    assert register(site, "wilhelgina").status_code == 201
    tidying.tidy_up()
    assert not FormerName.objects.exists()


def test_one_whom_staff_renamed_is_told_and_needs_their_password(site):
    owner = site.user("rude")
    actions.rename(owner.user["id"], "player-7")
    assert owner.notices() == ["renamed"]
    assert sign_in(site, "rude").json()["user"]["username"] == "player-7"
    assert sign_in(site, "rude", "a wrong password").status_code == 401
    owner.ok("DELETE", "/me")
    assert sign_in(site, "rude").status_code == 401


def test_its_owner_can_take_it_back_and_a_guests_is_free_at_once(site):
    owner, guest = site.user("ana"), site.guest("bo")
    actions.rename(owner.user["id"], "cy")
    actions.rename(owner.user["id"], "ana")
    guest.ok("PATCH", "/me", {"username": "di"})
    assert owner.get("/me")["username"] == "ana" and register(site, "bo").is_success
