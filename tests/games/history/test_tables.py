"""Games as CSV."""

import csv
import subprocess
import sys

import pytest

from tests.support.docs import block, shell
from tests.support.players import RIVALS, SPRINTER, Site, problem
from tests.support.server import Server

pytestmark = pytest.mark.slow

PAGE = "docs/export-and-import.md"


def rows_of(text):
    return list(csv.DictReader(text.lstrip("\ufeff").splitlines(keepends=True)))


def with_a_race(site, players, **options):
    match = site.game([SPRINTER, RIVALS[1]], players, {"goal": {"rounds": 1}}, **options)
    match.play(1, "play R1", "flip")
    match.play(0, "play R1")
    match.play(1, "play R2 pile 1")
    assert match.move(0, "play R2 pile 1").status_code == 409
    match.abort()
    return match


def test_each_table_is_the_same_by_every_route(site):
    ana = site.user("ana")
    match = with_a_race(site, [ana, site.user("bo")], name="=1+1")
    with_a_race(site, [ana, site.guest()], visibility="private")
    tables = {}
    for table in ("moves", "scores", "races"):
        paths = (f"{match.path}/record", "/users/ana/records")
        [text] = {
            site.anonymous.send("GET", f"{path}{how}table={table}").text
            for path in paths
            for how in ("?format=csv&", ".csv?")
        }
        tables[table] = rows_of(text)
    played, flipped, from_the_stack, _ = tables["moves"]
    assert (played["game_name"], from_the_stack["shown"]) == ("'=1+1", "R2")
    assert flipped["shown"] == match.read()["round"]["cards"][1]["discard_top"]
    assert [(r["username"], r["points"], r["total"], r["won"]) for r in tables["scores"]] == [
        ("ana", "-17", "-17", "True"),
        ("bo", "-18", "-18", "False"),
    ]
    [race] = tables["races"]
    assert (race["card"], race["winner"], race["loser"]) == ("R2", "1", "0")
    assert len(rows_of(ana.send("GET", "/users/ana/records.csv?table=races").text)) == 2
    for wrong in ("format=csv&table=cards", "table=scores", "format=xml"):
        assert problem(ana.send("GET", f"{match.path}/record?{wrong}")) == (400, "invalid")


def test_the_manuals_questions_are_answered_and_an_arenas_file_needs_no_database(tmp_path):
    with Server(tmp_path) as server:
        site = Site(server.url)
        match = with_a_race(site, [site.user("007"), site.user("NaN")])
        (tmp_path / "game.json").write_bytes(match.send(0, "GET", "/record").content)
    shell(block(PAGE, "--format csv"), server)
    nowhere = {"DATABASE_URL": "", "LIGRETTO_DATA_DIR": str(tmp_path / "unused")}
    from_a_file = server.run("export", "--from", "game.json", "--table", "scores", **nowhere)
    assert rows_of(from_a_file.stdout) == rows_of((tmp_path / "scores.csv").read_text())
    assert not (tmp_path / "unused").exists()
    missing = server.run("export", "--from", "none.json")
    assert missing.returncode and "none.json" in missing.stderr and not missing.stdout

    for table, answer in (("scores", ["tabletop", "1.0"]), ("races", ["2", "1"])):
        code = [sys.executable, "-c", block(PAGE, f'"{table}.csv"', "python")]
        done = subprocess.run(code, cwd=tmp_path, capture_output=True, text=True, check=True)
        assert done.stdout.splitlines()[-1].split()[:2] == answer
