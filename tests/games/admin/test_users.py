from datetime import timedelta
from unittest import mock

import pytest
from django.contrib.admin.models import LogEntry
from django.core.management import call_command

from accounts.admin import forms
from accounts.models import User
from tests.support.admin import (
    TOKENS,
    USERS,
    ask,
    buttons,
    page_of,
    press,
    signed_in,
    staff_with,
    superuser,
    told,
)
from tests.support.players import PASSWORD, problem

NEW_PASSWORD = {"password1": "a long new password", "password2": "a long new password"}


@pytest.fixture
def staff(db):
    return superuser()


def page(player):
    return page_of(USERS, player.user["id"])


def test_one_press_gives_a_neutral_name_or_staff_type_one(site, staff):
    rude = site.guest("rude")
    question = press(staff, page(rude), "Rename")
    assert "“rude”" in question.text and rude.get("/me")["username"] == "rude"
    question.yes()
    assert rude.get("/me")["username"].startswith("player-")
    assert "Nothing has changed" in told(question.yes())
    press(staff, page(rude), "Rename").yes(username="Zoe\u0308")
    assert (rude.get("/me")["username"], LogEntry.objects.count()) == ("Zoë", 2)


@pytest.mark.parametrize("name", ["", "ANA", "a b", "x" * 31, "a\0", "anonymous"], ids=repr)
def test_a_bad_new_name_gets_the_forms_message(site, staff, name):
    site.user("ana")
    rude = site.guest("rude")
    again = press(staff, page(rude), "Rename").yes(username=name)
    assert "errorlist" in again.text and "“rude”" in again.text
    assert (rude.get("/me")["username"], LogEntry.objects.count()) == ("rude", 0)


def test_a_mute_lasts_for_the_chosen_time_or_until_it_is_lifted(site, staff, clock):
    match = site.lobby()
    rude = match.players[0]

    def say():
        return match.send(rude, "POST", "/messages", {"text": "hi"})

    question = press(staff, page(rude), "Mute")
    assert "errorlist" in question.yes(hours="-1").text and say().is_success
    question.yes(hours=1)
    clock.now += timedelta(seconds=2)
    assert "Nothing has changed" in told(question.yes(hours=1))
    assert problem(say()) == (403, "muted")
    clock.now += timedelta(seconds=3599)
    assert say().is_success
    press(staff, page(rude), "Mute").yes()
    question = press(staff, page(rude), "Unmute")
    question.yes()
    question.yes()
    assert say().is_success and LogEntry.objects.count() == 3


@pytest.mark.parametrize("action", ["rename", "mute", "deactivate"])
def test_nobody_acts_on_themselves_nor_staff_on_staff(staff, action):
    helper, before = staff_with("change_user"), list(User.objects.values())
    for who, whom in ((helper, staff), (helper, helper), (staff, staff)):
        done = ask(who, USERS, action, whom.user.pk, confirmed="yes", username="new", hours=1)
        assert "You cannot" in told(done) or "Only a superuser" in told(done)
        assert buttons(who, page_of(USERS, whom.user.pk)) == {}
    assert list(User.objects.values()) == before


def test_a_password_reset_revokes_the_tokens(site, staff):
    ana, bo, cy = site.user("ana"), site.user("bo"), site.user("cy")
    assert f"{USERS}{ana.user['id']}/password/" in staff.get(page(ana)).text
    staff.post(f"{USERS}{ana.user['id']}/password/", {"usable_password": "true", **NEW_PASSWORD})
    with mock.patch("getpass.getpass", return_value=NEW_PASSWORD["password1"]):
        call_command("changepassword", "bo")
    assert [p.send("GET", "/me").status_code for p in (ana, bo, cy)] == [401, 401, 200]
    for name in ("ana", "bo"):
        site.anonymous.ok("POST", "/tokens", {"username": name, "password": "a long new password"})


def test_staff_who_change_their_own_password_lose_their_tokens_too(site):
    ana, new = site.user("ana"), NEW_PASSWORD["password1"]
    User.objects.update(is_staff=True)
    typed = {"old_password": PASSWORD, "new_password1": new, "new_password2": new}
    signed_in(User.objects.get()).post("/admin/password_change/", typed)
    assert ana.send("GET", "/me").status_code == 401


def test_a_password_reset_needs_the_permission_to_revoke(site):
    ana, helper = site.user("ana"), staff_with("change_user")
    assert helper.post(f"{USERS}{ana.user['id']}/password/", NEW_PASSWORD).status_code == 403
    site.anonymous.ok("POST", "/tokens", {"username": "ana", "password": PASSWORD})


@pytest.mark.parametrize("name", ["дурак", "ДУРАК", "ROOT"])
def test_adding_a_user_with_a_taken_name_says_so(site, staff, name):
    site.user("дурак")
    assert "name is taken" in staff.post(f"{USERS}add/", {"username": name, **NEW_PASSWORD}).text
    assert User.objects.count() == 2


@pytest.mark.needs("postgresql")
def test_a_name_taken_after_the_form_was_checked_says_so_too(site, staff, monkeypatch):
    save = forms.NewUser.save

    def too_late(form, **options):
        site.user("ana")
        return save(form, **options)

    monkeypatch.setattr(forms.NewUser, "save", too_late)
    assert "name is taken" in staff.post(f"{USERS}add/", {"username": "ana", **NEW_PASSWORD}).text


def test_a_superuser_lowers_anothers_rank_but_not_their_own(staff):
    other = superuser("other")
    for user in (other.user, staff.user):
        assert staff.post(page_of(USERS, user.pk), {}).status_code == 302
    assert list(User.objects.filter(is_staff=True, is_superuser=True)) == [staff.user]


@pytest.mark.parametrize("how", ["form", "deactivate"])
def test_two_superusers_cannot_put_each_other_out_at_once(staff, monkeypatch, how):
    other = superuser("other")
    # Their request has been let in by the time that the first one's is committed.
    monkeypatch.setattr("accounts.backends.LimitedGuesses.get_user", lambda *_: other.user)
    User.objects.filter(pk=other.user.pk).update(is_superuser=False)
    if how == "form":
        other.post(page_of(USERS, staff.user.pk), {})
    else:
        ask(other, USERS, "deactivate", staff.user.pk, confirmed="yes")
    assert User.objects.filter(is_superuser=True, is_active=True).exists()


def test_a_tokens_scopes_are_shown(site, staff):
    made = site.guest().ok("POST", "/me/tokens", {"scopes": ["read", "account"]})
    assert "read account" in staff.get(page_of(TOKENS, made["id"])).text
