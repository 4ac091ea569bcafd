"""A command's work does not depend on anybody reading its output."""

import json
import os
import subprocess

import pytest

from tests.operations.test_upgrading import sql
from tests.support.server import ROOT, Server


def run(server, output, *arguments):
    """Unbuffered, so that the first line fails, as a later one would in a long run."""
    environment = {**server.environment, "PYTHONUNBUFFERED": "1"}
    command = [*server.command, *arguments]
    return subprocess.run(command, env=environment, stdout=output, stderr=output).returncode


@pytest.fixture
def unread():
    reading, writing = os.pipe()
    os.close(reading)
    yield writing
    os.close(writing)


def test_commands_finish_their_work_when_the_reader_has_gone(tmp_path, unread):
    record = json.loads((ROOT / "tests/fixtures/format-2/record.json").read_text())
    games = [{**record, "game": {**record["game"], "name": name}} for name in "abc"]
    (tmp_path / "games").write_text("\n".join(map(json.dumps, games)))
    server = Server(tmp_path, DATABASE_URL="")
    assert run(server, unread, "migrate") == 0
    assert sql(server, "SELECT name FROM auth_group") == [("Moderators",)]
    assert run(server, unread, "import", tmp_path / "games") == 0
    assert sql(server, "SELECT count(*) FROM games_game") == [(3,)]
    assert run(server, unread, "export", "--format", "csv") == 141


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="Only Linux has it.")
def test_output_that_is_lost_to_a_full_disk_is_reported(tmp_path):
    server = Server(tmp_path, DATABASE_URL="")
    command = [*server.command, "verify", ROOT / "tests/fixtures/format-2/record.json"]
    with open("/dev/full", "w") as full:
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    [line] = done.stderr.splitlines()
    assert done.returncode == 1 and "output was lost" in line


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="Only Linux has it.")
def test_an_export_to_a_full_disk_fails_in_one_line(tmp_path):
    server = Server(tmp_path)
    server.fill_database()
    command = [*server.command, "export", "--format", "csv"]
    with open("/dev/full", "w") as full:
        done = subprocess.run(
            command, env=server.environment, stdout=full, stderr=subprocess.PIPE, text=True
        )
    said = [line for line in done.stderr.splitlines() if line and "games" not in line]
    assert (done.returncode, said) == (1, ["ligretto: [Errno 28] No space left on device"])
