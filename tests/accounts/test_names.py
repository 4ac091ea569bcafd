# ruff: noqa: RUF001 - look-alikes are the subject
from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.core.exceptions import ValidationError
from django.core.management import CommandError, call_command
from django.db import IntegrityError, connection
from django.forms import modelform_factory
from hypothesis import given
from hypothesis import strategies as st

from accounts import actions, erasure, tokens, usernames
from accounts.models import User
from tests.support.players import PASSWORD, Player, problem

TAKEN = (409, "username_taken")
NameForm = modelform_factory(User, fields=["username"])


def register(player, username):
    return player.send("POST", "/users", {"username": username, "password": PASSWORD})


def stored_before_the_rules(*names, **fields):
    users = [
        User(username=name, folded_username=usernames.folded(name), **fields) for name in names
    ]
    for user in users:
        user.set_password(PASSWORD)
    User.objects.bulk_create(users)
    migration = import_module("accounts.migrations.0003_lookalikes")
    migration.work_out_skeletons(apps, SimpleNamespace(connection=connection))
    return [User.objects.get(username=name) for name in names]


@pytest.mark.parametrize(
    "name",
    [
        *("प्रिया", "राम१२", "প্রিয়া", "தமிழ்", "ශ්\u200dරී", "น้ำผึ้ง", "ຄຳ", "ကျော်", "សុខា"),
        *("བཀྲ་ཤིས", "مُحَمَّد", "علی\u200cرضا۱۲", "דוד7", "ג׳ורג׳", "Ελένη", "Марʼяна", "ნინო", "ሰላም"),
        *(
            "DJ山田さん",
            "佐々木ユーリ",
            "ジョン・スミス",
            "김민준金",
            "Kim민준",
            "𠮷田",
            "ᏣᎳᎩ",
            "ᐃᓄᒃ",
        ),
        *("ⵜⴰⵎⴰⵣⵉⵖⵜ", "Nguyễn", "Ọlọ́run", "Əli", "Ɗanjuma", "Oʻlmas", "İpek", "_x", "badminton"),
    ],
)
def test_a_name_in_any_script_is_kept_as_it_is_written(site, name):
    guest = site.guest(name)
    assert guest.user["username"] == name
    guest.ok("PATCH", "/me", {"username": "other"})
    assert guest.ok("PATCH", "/me", {"username": name})["username"] == name
    guest.ok("DELETE", "/me")
    assert site.user(name).get(f"/users/{name}")["username"] == name
    assert site.guest(name).user["username"].startswith(f"{name}-")


@pytest.mark.parametrize(
    "name",
    [
        *("\u3164", "김\u115f", "ana\u034f", "ana\ufe0f", "an\u200da", "ana\u202e", "ر\u200cضا"),
        *("mаria", "Aliعلي", "さ김", "ᚠᚢᚦ", "ᴍaria", "مـحمد", "ana\u0336", "ㅋㅋ", "-ana", "😀"),
        *("राम१2", "علي١۲", "7דוד", "\u0301a", "a1\u0301", "e\u0301\u0301", "mari\u0307a"),
        *("a\u0300\u0301\u0302\u0303\u0304", "anonyrnous", "AN0NYMOUS", "ﬃ" * 11),
    ],
)
def test_a_misleading_name_is_refused_even_to_staff_and_a_guest_gets_another(site, name):
    assert register(site.anonymous, name).json()["errors"].keys() == {"username"}
    assert NameForm({"username": name}).errors.keys() == {"username"}
    usernames.validate_username(site.guest(name).user["username"])


@pytest.mark.parametrize(
    ("first", "second"),
    [
        *(("coco", "сосо"), ("coco", "СОСО"), ("bob", "ВОВ"), ("bob", "b0b"), ("dave", "ᎠᎪᏙᎬ")),
        *(("marla", "marIa"), ("marla", "MarIa"), ("maria", "MARlA"), ("Maria", "rnaria")),
        *(("Ian", "lan"), ("ivan", "lvan"), ("lisa", "LlSA"), ("Lima", "lirna"), ("ロ", "口")),
        *(("player1", "playerl"), ("علیرضا", "علی\u200cرضا"), ("علي", "علی")),
    ],
)
def test_a_look_alike_is_taken(site, first, second):
    site.user(first)
    assert problem(register(site.anonymous, second)) == TAKEN
    guest = site.guest(second)
    assert guest.user["username"].startswith(f"{second}-")
    assert problem(guest.send("PATCH", "/me", {"username": second})) == TAKEN
    assert NameForm({"username": second}).errors.keys() == {"username"}
    with pytest.raises(IntegrityError):
        User(username=second).save()


@pytest.mark.parametrize(("first", "second"), [("Ian", "lan"), ("Lima", "lirna")])
def test_the_database_settles_a_race_of_look_alikes(db, monkeypatch, first, second):
    # In a race, neither sees the other's row.
    monkeypatch.setattr(User, "_lookalikes", lambda _: User.objects.none())
    User.objects.create(username=first)
    with pytest.raises(IntegrityError):
        User.objects.create(username=second)


def test_plainly_different_names_stand_together(site):
    names = (
        "ALI all Zoe Zoë player1 player2 maria marla Ian Lan Eli Ell Mila Mlla राम रमा Иван Ivan"
    )
    assert [site.guest(name).user["username"] for name in names.split()] == names.split()


def test_saving_only_the_username_moves_its_claim(site):
    user = User.objects.create(username="coco")
    user.username = "maria"
    user.save(update_fields=["username"])
    assert register(site.anonymous, "сосо").is_success
    assert problem(register(site.anonymous, "rnaria")) == TAKEN


@pytest.mark.parametrize(
    "name",
    [
        "admin",
        "ADMlN",
        "adrnin",
        "ad.min_",
        "Iigretto",
        "Supp0rt",
        "admin1",
        "Admin-2",
        "site_admin",
        "ligretto-staff",
    ],
)
def test_only_staff_give_out_a_reserved_name(site, name):
    guest = site.guest(name.replace(".", ""))
    assert guest.user["username"].startswith("guest-")
    assert register(site.anonymous, name).json()["errors"].keys() == {"username"}
    assert guest.send("PATCH", "/me", {"username": name}).json()["errors"].keys() == {"username"}
    assert NameForm({"username": name}).is_valid()
    call_command("createsuperuser", "--noinput", username=name, email="")


def test_createsuperuser_refuses_a_look_alike(site):
    site.user("maria")
    with pytest.raises(CommandError, match="looks like"):
        call_command("createsuperuser", "--noinput", username="rnaria", email="")


@pytest.mark.parametrize(
    ("name", "username"),
    [
        ("प्रिया शर्मा", "प्रिया-शर्मा"),
        ("Ali علي B", "Ali-B"),
        ("an\u200ba\u3164", "ana"),
        ("क" * 29 + "कि", "क" * 29),
        ("ب" * 29 + "\u200cب", "ب" * 29),
    ],
)
def test_a_guest_keeps_what_can_stand_and_no_cluster_is_cut(name, username):
    assert next(usernames.for_guest(name)) == username


@given(st.text(max_size=100) | st.text("aI1१٢دבकि्ำ\u200c\u200d\u0301\u0307 -_・", max_size=100))
def test_every_name_offered_to_a_guest_is_valid(name):
    for username in usernames.for_guest(name):
        assert username == usernames.normalised(username)
        usernames.validate_username(username)
        usernames.validate_unreserved(username)


def test_stored_names_sign_in_and_can_be_edited(site):
    for user in stored_before_the_rules("maria", "mаria", "rnaria", "\u1160", "admin", "ᚠᚢᚦ"):
        user.full_clean()
        NameForm({"username": user.username}, instance=user).save()
        body = {"username": user.username, "password": PASSWORD}
        assert site.anonymous.ok("POST", "/tokens", body)["user"]["id"] == user.pk
        user.username += "\u200b"
        with pytest.raises(ValidationError):
            user.full_clean()


def test_a_stored_name_is_guarded_after_its_look_alike_has_gone(site):
    first, second = stored_before_the_rules("maria", "mаria")
    actions.rename(first.pk, "Maria")
    erasure.delete_account(first.pk)
    assert problem(register(site.anonymous, "maria")) == TAKEN
    erasure.delete_account(second.pk)
    assert register(site.anonymous, "maria").is_success


def test_a_guest_registers_under_a_stored_name(site):
    for user in stored_before_the_rules("maria", "mаria", "admin", guest=True):
        answer = register(Player(site, token=tokens.issue(user)), user.username).json()
        assert answer["user"] == {
            "id": user.pk,
            "username": user.username,
            "guest": False,
            "automated": False,
        }
