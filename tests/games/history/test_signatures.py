"""A site signs the records of its own games, and anyone can check them."""

import json
import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from cryptography.exceptions import InvalidSignature
from django.contrib.admin import site as admin_site
from django.core.management import call_command
from django.db import connection

from games.history import signatures
from games.models import Game
from ligretto_site import cli
from ligretto_site.models import SigningKey
from tests.support import admin
from tests.support.docs import block
from tests.support.players import RIVALS, SPRINTER, problem

# Every kind of character that JSON's writers disagree about how to escape.
NAME = 'Å "😀" \\ / \u2028 \x7f \x1f \t'


@pytest.fixture
def match(site):
    players = [site.user("ana"), site.user("Bö")]
    rules = {"row_size": 3, "goal": {"rounds": 2}}
    match = site.lobby(players, deals=[[SPRINTER, SPRINTER], RIVALS], rules=rules)
    Game.objects.update(name=NAME)
    match.act(0, "POST", "/start")
    match.sprint()
    match.confirm()
    match.abort()
    return match


@pytest.fixture
def verify(tmp_path, monkeypatch, capfd):
    """Runs `ligretto verify`, and gives whether it passed and its one line."""

    def run(content, *arguments):
        file = tmp_path / "game.json"
        file.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        monkeypatch.chdir(tmp_path)
        monkeypatch.setattr(sys, "argv", ["ligretto", "verify", *(arguments or ["game.json"])])
        try:
            cli.main()
        except SystemExit as refusal:
            [line] = refusal.code.splitlines()
            return False, line
        [line] = capfd.readouterr().out.splitlines()
        return True, line

    return run


def key_of(site):
    return site.anonymous.get("/signing-key")["key"]


def test_every_way_out_gives_the_same_signed_record(site, match, verify, capfd):
    record, key = match.read("/record"), key_of(site)
    call_command("export")
    others = [
        capfd.readouterr().out,
        site.anonymous.send("GET", "/users/ana/records").content,
        admin.superuser().get(f"{admin.GAMES}{match.id}/record/").content,
    ]
    assert [json.loads(each) for each in others] == [record] * 3
    assert (record["game"]["name"], record["game"]["imported"]) == (NAME, False)
    assert verify(record, "game.json", "--key", key) == (
        True,
        f"The record holds (rounds: 2, moves: 11, finished, set deals). It is signed by {key}.",
    )
    assert verify(record)[1].endswith(f"{key}. Check that this is the site's key, with --key.")


def test_the_manuals_check_needs_nothing_of_this_project(site, match, tmp_path, monkeypatch):
    text = match.send(0, "GET", "/record").content
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("KEY", key_of(site))
    check = block("docs/history.md", "rfc8785", "python")
    (tmp_path / "game.json").write_bytes(text)
    exec(check, {})
    (tmp_path / "game.json").write_bytes(text.replace(b'"ana"', b'"eve"'))
    with pytest.raises(InvalidSignature):
        exec(check, {})


def test_a_signature_survives_saving_the_file_again(site, match, verify):
    record = match.read("/record")
    floats = json.loads(json.dumps(record), parse_int=float)
    backwards = json.loads(json.dumps(record), object_hook=lambda it: dict(reversed(it.items())))
    for saved in (
        json.dumps(record, indent=2, ensure_ascii=False).encode("utf-8-sig"),
        json.dumps(backwards, indent="\t").replace("\n", "\r\n").encode("utf-16"),
        json.dumps(floats).encode(),
    ):
        assert verify(saved, "game.json", "--key", key_of(site))[0]


def swap_the_names(record):
    one, other = record["game"]["seats"]
    one["username"], other["username"] = other["username"], one["username"]


def drop_the_last_round_and_lower_the_goal(record):
    for seat, score in zip(
        record["game"]["seats"], record["rounds"].pop()["result"]["scores"], strict=True
    ):
        seat["total"] -= score["points"]
        seat["round_wins"] -= 1
    record["game"]["rules"]["goal"] = {"rounds": 1}


def test_what_only_a_signature_can_catch_is_caught(site, match, verify):
    for forge in (
        swap_the_names,
        drop_the_last_round_and_lower_the_goal,
        lambda r: r["game"].update(created_at="2020-01-01T00:00:00Z"),
        lambda r: r["rounds"][1]["result"].update(reason="timeout"),
        lambda r: r.update(note="official"),
    ):
        record = match.read("/record")
        forge(record)
        passed, line = verify(record)
        assert not passed and "its signature does not match" in line
        answer = match.players[0].send("POST", "/imports", record)
        assert problem(answer) == (422, "record_does_not_hold") and "signature" in answer.text

        del record["signature"]
        assert verify(record)[1].endswith("only as the file claims.")
        refusal = verify(record, "game.json", "--key", key_of(site))
        assert refusal == (False, "game.json: it is not signed")


def test_a_damaged_signature_or_what_none_can_cover_is_refused_in_one_line(site, match, verify):
    record = match.read("/record")
    key, value = record["signature"].values()
    # The last character has spare bits, so the next one decodes to the same bytes.
    alias = value[:-1] + chr(ord(value[-1]) + 1)
    damaged = [None, {}, {"key": "x", "value": value}, {"key": key, "value": alias}]
    beyond = [2**53, 1e300, float("nan"), float("inf"), "\ud800", {"\ud800": 1}]
    for changes in [*({"signature": it} for it in damaged), *({"note": it} for it in beyond)]:
        text = json.dumps(record | changes).encode()
        assert verify(text)[0] is False, changes
        answer = match.players[0].send("POST", "/imports", content=text)
        assert problem(answer) == (422, "record_does_not_hold"), changes


def test_a_key_is_read_as_people_type_it_and_no_other_will_do(site, match, verify):
    by_another = match.read("/record")
    SigningKey.objects.update(private_key=(33).to_bytes(32).hex())
    record, key = match.read("/record"), key_of(site)
    assert key.startswith("-")
    for arguments in (
        ["game.json", "--key", key],
        ["--key", key, "game.json"],
        ["game.json", f"--key={key}"],
        ["game.json", "--key", f'"{key}"\r'],
        ["game.json", "--key", f"{key}="],
    ):
        assert verify(record, *arguments)[0]
        passed, line = verify(by_another, *arguments)
        assert not passed and f"another key, {by_another['signature']['key']}" in line
    for wrong in ("", "null", key[:-1], "é" * 43, "--"):
        passed, line = verify(record, "game.json", "--key", wrong)
        assert not passed and "43 characters" in line


def test_all_who_find_no_key_at_once_end_up_with_the_same_one(db):
    SigningKey.objects.all().delete()
    together = Barrier(4)
    SigningKey.objects.all().delete()

    def load(_):
        together.wait(30)
        try:
            return signatures.public_key(SigningKey.load())
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as threads:
        assert len(set(threads.map(load, range(4)))) == SigningKey.objects.count() == 1


def test_the_private_key_is_not_in_the_admin_or_in_how_its_row_prints(db):
    SigningKey.load()
    row = SigningKey.objects.get()
    assert not admin_site.is_registered(SigningKey)
    assert row.private_key not in f"{row} {row!r}"
