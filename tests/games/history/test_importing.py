import gzip
import json
from copy import deepcopy
from unittest import mock

import pytest
from django.core.management import CommandError, call_command
from django.db import OperationalError

from games.actions import importing
from games.history.audit import audit
from games.history.from_record import RebuiltGame
from games.history.sample import sample_record
from games.models import Event, Game
from ligretto_site.core.database.bulk import Batch
from tests.support import admin
from tests.support.players import RIVALS, Match, problem
from tests.support.server import ROOT

RELEASED = (ROOT / "tests/fixtures/format-1/record.json").read_text()


def send(site, content):
    if isinstance(content, dict):
        content = json.dumps(content)
    return site.guest().send("POST", "/imports", content=content)


def imported(site, content):
    answer = send(site, content)
    assert answer.status_code == 201, answer.text
    return Match(answer.json()["id"], [site.anonymous])


def tables(match, record):
    games = (match.read(f"?at={m['seq']}") for round in record["rounds"] for m in round["moves"])
    return [(game["seats"], game["round"]["piles"], game["round"]["cards"]) for game in games]


@pytest.mark.parametrize(
    "options", [{"preset": "online"}, {"rules": {"shuffle_on_pickup": True, "row_building": True}}]
)
def test_a_game_with_departures_comes_back_the_same(site, options):
    options["rules"] = {**options.get("rules", {}), "goal": {"rounds": 3}}
    match = site.game(players=5, **options)
    for round, leaver in ((1, 4), (2, None), (3, None)):
        for _ in range(14):
            match.send(1, "POST", f"/rounds/{round}/moves", {"type": "flip"})
        if leaver:
            match.send(leaver, "POST", "/leave")
        match.send(1, "POST", "/messages", {"text": "not in a record"})
        match.abort()
        if round == 1:
            match.send(0, "POST", "/leave")
        if round < 3:
            match.confirm()
    record = match.read("/record")
    copy = imported(site, record)

    assert tables(copy, record) == tables(match, record)
    assert copy.read("/review") == match.read("/review")
    del record["signature"]
    claimed = {**record["game"], "id": copy.id, "imported": True}
    assert copy.read("/record") == {**record, "game": claimed}
    assert imported(site, record).id == copy.id
    assert imported(site, copy.read("/record")).id == copy.id
    audit(copy.id)


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: json.dumps(json.loads(text), indent=2).replace("\n", "\r\n").encode("utf-16"),
        lambda text: gzip.compress(text.encode("utf-16-be")),
        lambda text: (json.dumps(json.loads(text), sort_keys=True) + "\r\n\r\n").encode(),
    ],
)
def test_a_released_record_gives_one_game_however_it_was_saved(site, saved, tmp_path, capsys):
    game_id = imported(site, RELEASED).id
    assert imported(site, saved(RELEASED)).id == game_id
    (tmp_path / "file").write_bytes(saved(RELEASED))
    call_command("import", tmp_path / "file")
    assert (capsys.readouterr().out, Game.objects.count()) == (f"/games/{game_id}\n", 1)


@pytest.mark.parametrize(
    ("kept", "game_id"), [("format-1", "yFTXL54M8hIWRg0R"), ("format-2", "L8nmwvhKWDJ7UWMH")]
)
def test_a_record_gives_the_game_id_that_it_gave_in_earlier_releases(site, kept, game_id):
    record = (ROOT / "tests/fixtures" / kept / "record.json").read_text()
    assert imported(site, record).id == game_id


def test_an_import_that_was_stored_before_times_were_checked_still_opens(site):
    record = changed(lambda r: r["rounds"][1].update(ended_at=r["game"]["created_at"]))
    match = Match(importing.store(importing.prepare(RebuiltGame(record))), [site.anonymous])
    assert audit(match.id)
    assert match.read("?at=9")["status"] == "scoring"
    assert len(match.read("/record")["rounds"]) == 2


def test_it_is_read_like_a_finished_game_but_counts_nowhere(site):
    ana, match = site.user("ana"), imported(site, sample_record())
    game = ana.get(match.path)
    assert (game["imported"], game["you"], game["seats"][0]["username"]) == (True, None, "ana")
    assert match.read("/rounds/1/review")["races"] == [] and not match.read("/rating")["rated"]
    for path in ("/games", "/games?player=ana", "/me/games", "/leaderboard"):
        assert ana.get(path)["results"] == []
    assert ana.get("/users/ana")["statistics"]["games"] == 0
    for suffix in ("/join", "/rematch", "/leave"):
        assert match.act(ana, "POST", suffix).is_client_error


def test_an_unfinished_game_is_stored_as_cancelled(site):
    match = site.game([RIVALS[0]] * 3)
    assert "no ended round" in send(site, match.read("/record")).json()["detail"]
    match.abort()
    match.confirm()
    match.send(2, "POST", "/leave")
    copy = imported(site, match.read("/record"))
    assert (copy.read()["status"], copy.read()["seats"]) == ("cancelled", match.read()["seats"])
    audit(copy.id)


def changed(change):
    record = json.loads(RELEASED)
    change(record)
    return record


FAKE_RACE = {"card": "R2", "pile": 0, "winner": 0, "loser": 1, "seq": 1, "margin_ms": 1}


@pytest.mark.parametrize(
    ("change", "says"),
    [
        (lambda r: r["rounds"][1]["moves"][2].update(move={"type": "call"}), "round 2, move 3"),
        (lambda r: r["rounds"][1]["moves"][2].update(at="noon"), "round 2, move 3"),
        (lambda r: r["rounds"][0].update(started_at="0001-01-01T00:00:00+10:00"), "its time"),
        (lambda r: r["rounds"][0].update(races=[FAKE_RACE]), "round 1, race 1"),
        (lambda r: r["rounds"][0].update(started_seq=1), "out of order"),
        (lambda r: r["rounds"][-1].update(ended_seq=10**30), "out of order"),
        (lambda r: r["game"].update(name="a\0b"), "its name"),
        (lambda r: r["game"]["seats"][0].update(username="x" * 101), "seat 0"),
        (
            lambda r: r["departures"].append(
                {"seq": 10**6, "at": r["game"]["created_at"], "seat": 40}
            ),
            "departures",
        ),
        (lambda r: r["rounds"][1].update(ended_at=r["game"]["created_at"]), "time is before"),
        (lambda r: r.update(signature={"key": "A" * 43, "value": "A" * 86}), "its signature"),
        (lambda r: r.pop("format"), "not a Ligretto record"),
    ],
)
def test_a_file_with_a_record_that_does_not_hold_stores_nothing(site, change, says, tmp_path):
    lines = f"{json.dumps(sample_record())}\n{json.dumps(changed(change))}\n"
    answer = send(site, lines)
    assert problem(answer) == (422, "record_does_not_hold")
    assert "line 2: " in answer.json()["detail"] and says in answer.json()["detail"]
    (tmp_path / "file").write_text(lines)
    with pytest.raises(CommandError, match=says):
        call_command("import", tmp_path / "file")
    assert Game.objects.count() == 0


@pytest.mark.parametrize(
    ("content", "status"),
    [
        (b"", 400),
        (b"\xff\xfe\x00", 400),
        (RELEASED[:500], 400),
        (gzip.compress(RELEASED.encode())[:500], 400),
        (gzip.compress(b" " * 9 * 2**20), 413),
        (f"{json.dumps(sample_record())}\n" * 51, 413),
        (changed(lambda r: r["rounds"][-1].update(ended_seq=50_000)), 413),
    ],
    ids=range(7),
)
def test_what_is_no_file_of_records_or_is_too_much(site, content, status):
    assert (send(site, content).status_code, Game.objects.count()) == (status, 0)


def test_several_records_give_several_games(site):
    renamed = deepcopy(sample_record())
    renamed["game"]["seats"][0]["username"] = "<b>anyone</b>"
    answer = send(site, "\n".join(map(json.dumps, [sample_record(), renamed]))).json()
    [other] = answer["others"]
    assert site.anonymous.get(f"/games/{other}")["seats"][0]["username"] == "<b>anyone</b>"


def test_an_import_that_was_cut_short_is_hidden_and_can_be_sent_again(site):
    with mock.patch.object(Batch, "insert", side_effect=OperationalError):
        assert send(site, RELEASED).status_code == 503
    game_id = Game.objects.get().pk
    assert site.anonymous.send("GET", f"/games/{game_id}").status_code == 404
    assert imported(site, RELEASED).id == game_id
    audit(game_id)


def test_staff_can_delete_an_import_and_no_other_game(site):
    played, match, mod = site.game(), imported(site, RELEASED), admin.moderator()
    admin.press(mod, admin.page_of(admin.GAMES, match.id), "Delete the import").yes()
    admin.ask(mod, admin.GAMES, "delete_import", played.id, confirmed="yes")
    assert site.anonymous.send("GET", match.path).status_code == 404
    importing.tidy_up()
    assert (
        set(Event.objects.values_list("game", flat=True)) == {played.id} == {Game.objects.get().pk}
    )
    assert problem(site.guest().send("POST", "/imports", content=RELEASED)) == (403, "forbidden")
