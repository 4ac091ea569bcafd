"""`ligretto verify`, on the record that is kept from format 1."""

import gzip
import json
import os
import subprocess
import sys

import jsonschema_rs
import pytest

from games.history import reading
from games.history.replay import Fault
from games.shapes.record import record_schema
from tests.support.players import RIVALS, SPRINTER
from tests.support.server import ROOT

FIXTURE = ROOT / "tests/fixtures/format-1/record.json"


def fault(tmp_path, content):
    file = tmp_path / "record.json"
    file.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
    try:
        with reading.opened(file) as opened:
            list(reading.verified(opened))
    except Fault as found:
        [line] = str(found).splitlines()
        return line
    return None


@pytest.fixture
def record():
    return json.loads(FIXTURE.read_text())


def test_the_command_needs_no_database_and_exits_one_on_a_fault(tmp_path):
    def run(file):
        broken = {"DATABASE_URL": "nonsense", "LIGRETTO_DATA_DIR": "/dev/null/x"}
        command = [sys.executable, "-m", "ligretto_site", "verify", file]
        done = subprocess.run(command, env=os.environ | broken, capture_output=True, text=True)
        return done.returncode, (done.stdout + done.stderr).splitlines()

    code, [line] = run(FIXTURE)
    assert code == 0 and line.startswith("The record holds")
    assert line.endswith("names, times and the goal are only as the file claims.")
    code, [line] = run(tmp_path / "missing.json")
    assert code == 1 and "cannot be read" in line


def swap(items, a, b):
    items[a], items[b] = items[b], items[a]


def first(record, kind):
    return next(made for made in record["rounds"][1]["moves"] if made["move"]["type"] == kind)


TAMPERINGS = {
    "round 2: seat 0's deck": lambda r: swap(r["rounds"][1]["decks"][0]["cards"], 38, 39),
    "round 2: the seed": lambda r: r["rounds"][1]["result"].update(seed="0" * 64),
    "round 2, move ": lambda r: first(r, "play")["move"].update(card="R10"),
    "refill R1 slot 0 is refused": lambda r: first(r, "refill")["move"].update(card="R1"),
    "is not in the game": lambda r: first(r, "flip").update(seat=11),
    "out of order": lambda r: first(r, "play").update(seq=1),
    "checksum": lambda r: r["rounds"][0]["moves"].pop(),
    "do not end it": lambda r: r["rounds"][1]["moves"].pop(),
    "round 1: its scores": lambda r: r["rounds"][0]["result"]["scores"][0].update(points=40),
    "round 2: its reason": lambda r: r["rounds"][1]["result"].update(reason="aborted"),
    "round 1: it is missing": lambda r: r["rounds"].pop(0),
    "seat 0: its total": lambda r: r["game"]["seats"][0].update(total=1000),
    "winners should be": lambda r: r["game"].update(winners=[2]),
    "it is playing": lambda r: r["game"].update(status="playing"),
    "a deck for each": lambda r: r["departures"].clear(),
    "round 2, move 1: ": lambda r: r["rounds"][1]["moves"][0].update(move={"type": "cheat"}),
    "rules": lambda r: r["game"]["rules"].update(hand_step=2),
    "Upgrade": lambda r: r.update(version=3),
}


@pytest.mark.parametrize("expected", TAMPERINGS)
def test_a_tampered_record_names_its_fault(tmp_path, record, expected):
    TAMPERINGS[expected](record)
    assert expected in fault(tmp_path, record)


def leave(record, seat, seq, winners=None, at=None):
    """Adds a departure, and makes the seats and winners suit it."""
    at = at or record["rounds"][-1]["ended_at"]
    record["departures"].append({"seq": seq, "at": at, "seat": seat})
    for each in record["game"]["seats"]:
        each["left"] |= each["seat"] == seat
    if winners is not None:
        record["game"]["winners"] = winners


def leave_between_the_call_and_the_score(record):
    last = record["rounds"][-1]
    leave(record, 0, last["ended_seq"], winners=[1])
    last["ended_seq"] += 1


def reverse_the_times(record):
    moves = record["rounds"][1]["moves"]
    for made, at in zip(moves, [made["at"] for made in reversed(moves)], strict=True):
        made["at"] = at


def stop_after(rounds, status, record):
    """Seat 2 has left in round 1, which gave every seat -20 and a win."""
    del record["rounds"][rounds:]
    record["game"].update(status=status, winners=[])
    for seat in record["game"]["seats"]:
        seat.update(total=-20 * rounds, round_wins=rounds)


EARLY = "2020-01-01T00:00:00Z"
FORGERIES = [
    (lambda r: leave(r, 0, 9000, winners=[1]), "seat 0 leaves after the game has ended"),
    (leave_between_the_call_and_the_score, "round 2: seat 0 leaves after its last move"),
    (lambda r: leave(r, 0, r["rounds"][1]["ended_seq"], winners=[1]), "out of order"),
    (lambda r: leave(r, 9, 9000), "seat 9 leaves, but is not in the game"),
    (lambda r: leave(r, -1, 9000), "seat -1 leaves, but is not in the game"),
    (lambda r: (stop_after(1, "scoring", r), leave(r, 2, 10)), "seat 2 leaves, but is not"),
    (lambda r: leave(r, 0, 5), "departures: they are out of order"),
    (lambda r: r["departures"][0].update(seq=4), "out of order"),
    (
        lambda r: (stop_after(1, "cancelled", r), leave(r, 0, 10), leave(r, 1, 11)),
        "seat 1 leaves after the game has ended",
    ),
    (lambda r: r["game"].update(created_at="banana"), "game: its time is not one"),
    (lambda r: r["rounds"][0].update(started_at="banana"), "round 1: its time is not one"),
    (lambda r: r["rounds"][1].update(ended_at="2027-01-01T10:00:00"), "round 2: its time is not"),
    (lambda r: r["rounds"][1]["moves"][2].update(at="banana"), "move 3: its time is not one"),
    (lambda r: r["departures"][0].update(at="banana"), "departures: its time is not one"),
    (reverse_the_times, "round 2, move 2: its time is before"),
    (lambda r: r["game"].update(created_at="2999-01-01T00:00:00Z"), "round 1: its time is before"),
    (lambda r: r["rounds"][1].update(started_at=EARLY), "round 2: its time is before"),
    (lambda r: r["departures"][0].update(at=EARLY), "departures: its time is before"),
    (
        lambda r: (stop_after(1, "cancelled", r), leave(r, 0, 10, at=EARLY)),
        "departures: its time is before",
    ),
    (lambda r: r["rounds"][1].update(ended_seq=10**7), "later than any game goes"),
    (lambda r: r["game"].update(status="cancelled", winners=[]), "cannot be cancelled"),
    (lambda r: stop_after(1, "lobby", r), "cannot be lobby"),
    (lambda r: stop_after(0, "lobby", r), "cannot be lobby"),
    (lambda r: stop_after(0, "scoring", r), "cannot be scoring"),
    (lambda r: r["game"].update(name="a\0b"), "game: its name"),
    (lambda r: r["game"]["seats"][1].update(username="x" * 101), "seat 1: its name"),
]


@pytest.mark.parametrize(("forge", "expected"), FORGERIES, ids=[says for _, says in FORGERIES])
def test_what_no_server_could_have_written_is_refused_unsigned(tmp_path, record, forge, expected):
    forge(record)
    assert expected in fault(tmp_path, record)


def test_nobody_loses_a_race_after_leaving(site, tmp_path):
    match = site.game([RIVALS[0]] * 3)
    match.send(2, "POST", "/leave")
    [won] = match.play(0, "play R1")
    match.abort()
    record = match.read("/record")
    del record["signature"]
    race = {"card": "R1", "pile": 0, "winner": 0, "seq": won["seq"], "margin_ms": 1}
    for loser, expected in ((1, None), (2, "round 1, race 1: its loser had left")):
        record["rounds"][0]["races"] = [{**race, "loser": loser}]
        assert fault(tmp_path, record) == expected


@pytest.mark.parametrize("stage", ["playing", "scoring", "next round"])
@pytest.mark.parametrize("bots", [[], ["easy"]])
def test_a_record_holds_after_each_player_leaves(site, tmp_path, stage, bots):
    match = site.game(players=3, bots=bots, rules={"goal": {"rounds": 2}})
    people = list(match.players)

    def everyone(suffix):
        for player in people:
            match.send(player, "POST", f"/rounds/1/{suffix}").raise_for_status()

    if stage != "playing":
        everyone("abort-vote")
    if stage == "next round":
        everyone("confirm")
    while match.read()["status"] in ("playing", "scoring"):
        match.send(people.pop(), "POST", "/leave").raise_for_status()
        assert fault(tmp_path, match.read("/record")) is None
    assert len(match.read("/record")["departures"]) == 2 + len(bots)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_record_reads_the_same_however_it_was_saved(tmp_path, record, encoding):
    text = json.dumps(record, indent="\t", sort_keys=True).replace("\n", "\r\n")
    assert fault(tmp_path, text.encode(encoding)) is None


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (b"", "cut short"),
        (b'{"format": "ligretto-record", "ver', "cut short"),
        (b"\x89PNG\xff\xff", "not JSON"),
        (b"[" * 100_000, "not JSON"),
        (b'{"version": 1, "version": 2}', "one field twice"),
        (b"[]", "not a Ligretto record"),
        (b'{"name": "left-pad"}', "not a Ligretto record"),
        (b'{"format": "ligretto-record", "version": 1}', "required"),
    ],
    ids=lambda value: repr(value[:12]),
)
def test_what_is_no_record_gets_one_line(tmp_path, content, expected):
    assert expected in fault(tmp_path, content)


def test_a_file_past_the_size_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(reading, "LARGEST", 2**20)
    assert "larger than 1 MB" in fault(tmp_path, b"[" + b" " * 2**20)


def test_the_published_schema_is_current_and_fits_the_record(record):
    assert json.loads((ROOT / "docs/record.schema.json").read_text()) == record_schema()
    jsonschema_rs.validate(record_schema(), record)


def test_a_record_holds_ended_rounds_only_and_verifies_at_every_stage(site, tmp_path):
    match = site.lobby(deals=[[SPRINTER, SPRINTER], RIVALS], rules={"row_size": 3})
    stages = [lambda: None, lambda: match.act(0, "POST", "/start"), match.sprint, match.confirm]
    for stage, ended in zip(stages, [0, 0, 1, 1], strict=True):
        stage()
        record = match.read("/record")
        assert (len(record["rounds"]), fault(tmp_path, record)) == (ended, None)

    swap(record["rounds"][0]["decks"][1]["cards"], 38, 39)
    assert "round 1: a card or a move was changed" in fault(tmp_path, record)


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (lambda good: "[" + "{}," * 2_100_000 + "{}]", "more parts than any record"),
        (lambda good: "[" + "0," * 7_100_000 + "0]", "more parts than any record"),
        (lambda good: good + "\n" * 2**21, "blank lines"),
        (lambda good: "\r\n" * 2**21 + good, "blank lines"),
        (lambda good: good[:5000] + f"\n{good}" * 400, "not JSON (line 1, column"),
        (lambda good: "\n\n{" + f"\n{good}" * 400, "not JSON (line 3, column 2)"),
        (lambda good: f"\n{good}\n\n{good}\n", None),
    ],
)
def test_a_huge_or_damaged_file_is_refused_for_its_true_reason(
    tmp_path, record, monkeypatch, content, said
):
    if said and "JSON" in said:
        monkeypatch.setattr(reading, "LARGEST", 2**20)
    found = fault(tmp_path, gzip.compress(content(json.dumps(record)).encode(), 1))
    assert said in found if said else found is None
