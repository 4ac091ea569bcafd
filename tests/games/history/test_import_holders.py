"""Whose an import is, and what erasure does to it."""

import json

import pytest
from django.test import Client

from games.history.audit import audit
from games.history.sample import sample_record
from games.models import Game
from tests.accounts.test_erasure import stored_anywhere
from tests.support.players import problem, quick_game


@pytest.mark.parametrize("by_erasure", [False, True])
def test_an_import_lasts_while_anyone_who_imported_it_holds_it(site, by_erasure):
    first, second, stranger = (site.guest() for _ in range(3))
    [game_id] = {
        each.ok("POST", "/imports", sample_record())["id"] for each in (first, second, first)
    }
    path, letting_go = f"/games/{game_id}", "/me" if by_erasure else f"/imports/{game_id}"
    assert [each.get(path)["imported_by_you"] for each in (second, stranger)] == [True, False]
    assert problem(stranger.send("DELETE", f"/imports/{game_id}")) == (404, "not_found")
    first.ok("DELETE", letting_go)
    second.sign_in_as(account := site.user("bo"))
    assert account.get(path)["imported_by_you"]
    account.ok("DELETE", letting_go)
    assert problem(stranger.send("GET", path)) == (404, "not_found") and not Game.objects.exists()


@pytest.mark.parametrize("is_signed", [True, False])
@pytest.mark.parametrize("imports_first", [True, False])
def test_an_erasure_reaches_a_copy_of_a_game_that_was_played_here(site, imports_first, is_signed):
    mia, bo = site.user("Miamaria"), site.user("bo")
    match = quick_game(site, [mia, bo], visibility="private", name="Miamaria's party")
    record = bo.get(f"{match.path}/record")
    if not is_signed:
        del record["signature"]
    if imports_first:
        copy = bo.ok("POST", "/imports", record)
        assert "Miamaria" in json.dumps(copy)
        assert "Miamaria" not in Client().get(f"/games/{copy['id']}").text
        bo.ok("POST", "/reports", {"game": copy["id"], "reason": "name"})
    mia.ok("DELETE", "/me")
    copy = bo.ok("POST", "/imports", record)
    assert [seat["username"] for seat in copy["seats"]] == ["anonymous", "bo"]
    assert stored_anywhere("miamaria") == set() and audit(copy["id"])
