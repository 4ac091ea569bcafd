import csv
import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from games.history import export
from tests.support.docs import block, shell
from tests.support.players import RIVALS, Match, Site, problem, quick_game
from tests.support.server import Server

ONE_ROUND = {"goal": {"rounds": 1}}


def finished(site, players, **options):
    match = site.game(RIVALS, players, ONE_ROUND, **options)
    match.play(0, "play R1", "flip")
    match.abort()
    return match


def lines(player, path, **headers):
    return [
        json.loads(line) for line in player.send("GET", path, headers=headers).content.splitlines()
    ]


@pytest.mark.parametrize("encoding", ["gzip", "identity"])
def test_a_players_finished_games_come_newest_first(site, clock, monkeypatch, encoding):
    monkeypatch.setattr(export, "PAGE", 2)
    players = [site.user("ana"), site.guest()]
    at_once = sorted(
        (finished(site, players) for _ in range(3)), key=lambda match: match.id.lower()
    )
    clock.advance(60)
    private = finished(site, players, visibility="private")
    site.game(players=players)

    def ids(reader, query=""):
        found = lines(reader, f"/users/ana/records{query}", **{"Accept-Encoding": encoding})
        return [record["game"]["id"] for record in found]

    assert sorted(ids(site.anonymous)) == sorted(match.id for match in at_once)
    assert ids(players[1])[0] == private.id and len(ids(players[1])) == 4
    assert ids(players[1], f"?since={clock.now:%Y-%m-%dT%H:%M:%SZ}") == [private.id]
    assert ids(site.anonymous, "?before=2000-01-01") == []
    assert lines(players[0], "/users/ana/records")[0] == private.read("/record")
    assert problem(site.anonymous.send("GET", "/users/nobody/records")) == (404, "not_found")


def test_a_race_survives_export_and_import_into_a_new_server(live, tmp_path):
    players = [live.user("racer"), live.guest()]
    match = live.game(RIVALS, players, ONE_ROUND, name="=1+1")
    match.play(0, "play R1", "flip")
    with (
        players[0].socket(match) as one,
        players[1].socket(match) as other,
        ThreadPoolExecutor() as both,
    ):
        answers = list(both.map(lambda each: each.move("play R2"), (one, other)))
    match.abort()
    [(loser, refusal)] = [(seat, it) for seat, it in enumerate(answers) if it["type"] == "refused"]
    review = match.read("/rounds/1/review")
    assert [(r["loser"], r["margin_ms"]) for r in review["races"]] == [
        (loser, refusal["margin_ms"])
    ]

    (tmp_path / "games.ndjson").write_bytes(players[0].send("GET", "/users/racer/records").content)
    new = Server(tmp_path)
    assert new.run("verify", "games.ndjson").returncode == 0
    path = new.run("import", "games.ndjson").stdout.strip()
    with new:
        copy = Match(path.removeprefix("/games/"), [Site(new.url).anonymous])
        assert copy.read("/rounds/1/review") == review
        for made in match.read("/rounds/1/moves")["results"]:
            assert (
                copy.read(f"?at={made['seq']}")["round"]
                == match.read(f"?at={made['seq']}")["round"]
            )


def test_the_command_keeps_names_as_text_and_the_manuals_analysis_runs(tmp_path):
    with Server(tmp_path) as server:
        site = Site(server.url)
        match = finished(site, [site.user("007"), site.guest()], name="x")
        # An earlier release took names with line breaks.
        server.python(r"""Game.objects.update(name='=HYPERLINK("x"),\nÅ')""")
        finished(site, [site.user("NaN"), site.guest()], visibility="private", name="-2+3")
        site.game()
        exported = server.run("export", "--player=007", "--since", "2020-01-01")
        assert [json.loads(exported.stdout)] == [
            match.read("/record")
        ] and "100%" in exported.stderr
    for wrong in (["--player", "nobody"], ["--since", "soon"], ["--format", "xml"]):
        refused = server.run("export", *wrong)
        assert refused.returncode and not refused.stdout and "Traceback" not in refused.stderr

    page = "docs/export-and-import.md"
    shell(block(page, "--format csv"), server)
    with open(tmp_path / "moves.csv", encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [(row["username"], row["card"]) for row in rows] == [
        *(("NaN", "R1"), ("NaN", ""), ("007", "R1"), ("007", ""))
    ]
    assert rows[-1]["game_name"] == '\'=HYPERLINK("x"),\nÅ'
    assert rows[0]["game_name"] == "'-2+3"
    analysis = [sys.executable, "-c", block(page, '"moves.csv"', "python")]
    printed = subprocess.run(
        analysis, cwd=tmp_path, capture_output=True, text=True, check=True
    ).stdout
    assert sorted(line.split()[::2] for line in printed.splitlines()[2:]) == [
        ["007", "1.0"],
        ["NaN", "1.0"],
    ]


def test_the_lines_come_as_plain_text_to_whoever_asks(site):
    quick_game(site, [site.user("ana"), site.user("bo")])
    lines = site.anonymous.send("GET", "/users/ana/records")
    text = site.anonymous.send("GET", "/users/ana/records", headers={"Accept": "text/plain"})
    assert text.headers["content-type"] == "text/plain; charset=utf-8"
    assert text.content == lines.content != b""
