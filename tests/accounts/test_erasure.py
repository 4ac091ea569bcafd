"""Deleting an account leaves nothing of the person in any table."""

import json
import re
from io import BytesIO
from zipfile import ZipFile

from django.apps import apps
from django.contrib.admin.models import LogEntry
from django.core import serializers
from django.core.management import call_command

from accounts.models import User
from accounts.personal_data import ERASERS, SECTIONS
from games.history.audit import audit
from games.history.sample import sample_record
from games.models import Game
from tests.support import admin, rows
from tests.support.club import Club
from tests.support.evening import Evening
from tests.support.players import problem, quick_game


def stored_anywhere(word):
    return {
        model._meta.label
        for model, kept in rows.saved().items()
        if word in serializers.serialize("json", kept).lower()
    }


def test_erasure_and_the_export_know_every_model():
    """Any column can hold a user's id or words, so a new model must say what becomes of it."""
    models = {each._meta.concrete_model for each in apps.get_models(include_auto_created=True)}
    of_roles = {apps.get_model("auth.Group").permissions.through}
    assert models - of_roles - ERASERS.keys() == set()
    assert models - of_roles - SECTIONS.keys() == set()


def test_nothing_that_mia_wrote_or_was_called_is_left(site):
    mia, friend, mod = site.user("Miamaria"), site.user("bo"), admin.moderator()
    first_guest, second_guest = site.guest("Miamaria-one"), site.guest("Miamaria-two")

    party = quick_game(site, [mia, friend, first_guest], name="Miamarias Geburtstag")
    rematch = party.send(friend, "POST", "/rematch").json()["id"]
    lobby = site.lobby([second_guest, friend], name="Miamaria's lobby")
    for match, player in ((party, mia), (party, first_guest), (lobby, second_guest)):
        match.send(player, "POST", "/messages", {"text": "I am Miamaria"}).raise_for_status()
    lobby.send(second_guest, "POST", "/leave")

    record = sample_record()
    record["game"]["seats"][0]["username"] = "Miamaria"
    imported = mia.ok("POST", "/imports", record)["id"]
    evening = Evening(site, [mia, friend], organiser=mia, name="Miamaria's cup")
    club = Club([mia, friend], name="Miamaria's club")
    club.send("POST", "/seasons", {"name": "Miamaria's year"})
    friend.ok("POST", "/reports", {"club": club.id, "reason": "name"})
    mia.ok("POST", "/reports", {"username": "bo", "reason": "other", "text": "From Miamaria"})
    for game in (party.id, imported):
        friend.ok("POST", "/reports", {"username": "Miamaria", "reason": "name", "game": game})
    admin.press(mod, admin.page_of(admin.USERS, mia.user["id"]), "Mute").yes()
    mia.send("POST", "/seeks", headers={"Idempotency-Key": "Miamaria"}).raise_for_status()
    for guest in (first_guest, second_guest):
        guest.sign_in_as(mia)
    User.objects.filter(username="Miamaria").update(email="miamaria@example.org")
    assert len(stored_anywhere("miamaria")) >= 7
    exported = mia.get("/me/export")
    assert exported["records"] == "/api/v1/users/Miamaria/records"
    for words in (
        "Geburtstag",
        "'s lobby",
        "'s cup",
        "'s club",
        "'s year",
        "From Mia",
        "Muted",
        "@ex",
    ):
        assert words in json.dumps(exported)
    assert len(exported["stored"]["messages"]) == 3
    assert not re.search('"bo"|argon2|inv_|lig_|[0-9a-f]{40}', json.dumps(exported))

    mia.ok("DELETE", "/me")
    assert stored_anywhere("miamaria") == set()
    assert not Game.objects.filter(pk=imported).exists()
    assert [friend.get(path)["name"] for path in (party.path, f"/games/{rematch}")] == ["", ""]
    assert friend.get(evening.path)["name"] == ""
    assert lobby.events()[-1]["type"] == "game_renamed"
    assert [seat["username"] for seat in party.read()["seats"]] == ["anonymous", "bo", "anonymous"]
    audit(party.id)


def test_a_guest_who_was_still_playing_beside_the_account_is_signed_out_too(site):
    mia, guest = site.user("mia"), site.guest()
    match = site.game(players=[mia, guest, site.guest(), site.guest()])
    guest.sign_in_as(mia)
    mia.ok("DELETE", "/me")
    assert problem(guest.send("GET", "/me")) == (401, "unauthenticated")
    assert [seat["left"] for seat in match.read()["seats"]] == [True, True, False, False]


def test_the_names_and_words_of_others_stay(site):
    mia, bo = site.user("mia"), site.user("bo")
    match = site.lobby([bo, mia], name="Bo's table")
    match.send(bo, "POST", "/messages", {"text": "hello"})
    mia.ok("DELETE", "/me")
    assert match.read()["name"] == "Bo's table" and "hello" in json.dumps(match.events())
    assert User.objects.get(username="bo").is_active


def test_staff_export_and_erase_after_a_question_and_it_is_logged(site):
    mia, bo, root = site.user("Miamaria"), site.user("bo"), admin.superuser()
    page = admin.page_of(admin.USERS, mia.user["id"])
    assert (
        not {"Export their data", "Erase the account"}
        & admin.buttons(admin.moderator(), page).keys()
    )
    exported = ZipFile(BytesIO(admin.press(root, page, "Export their data").yes().getvalue()))
    assert json.loads(exported.read("account.json"))["username"] == "Miamaria"
    question = admin.press(root, page, "Erase the account")
    assert mia.send("GET", "/me").status_code == 200
    question.yes()
    logged = LogEntry.objects.order_by("pk").values_list("change_message", flat=True)
    assert list(logged) == ["Data exported.", "Erased."] and stored_anywhere("miamaria") == set()
    call_command("erase", "BO")
    assert [each.send("GET", "/me").status_code for each in (mia, bo)] == [401, 401]
