"""What the manual promises of Compose, short of running the image."""

import re
import subprocess
import sys

import pytest

from tests.operations.conftest import mode
from tests.operations.test_deploying import COMPOSE, PAGE, check_play_goes_on, history
from tests.support.docs import block, shell
from tests.support.server import ROOT, Server

# Runs here what Compose would run in a container, if that container has the program.
DOCKER = """docker() {
    case "$*" in
        "compose exec -T postgres "*) "${@:5}" ;;
        "compose exec app ligretto "*) "${@:4}" ;;
        "compose stop app" | "compose up -d --wait"*) ;;
        *) return 1 ;;
    esac
}
"""


def test_every_documented_setting_reaches_the_server():
    page = (ROOT / "docs/settings.md").read_text()
    documented = set(re.findall(r"[A-Z_]+", " ".join(re.findall(r"(?m)^\| `[A-Z_`, ]+` \|", page))))
    documented -= {"PORT", "LIGRETTO_HOST"}  # Compose maps a port instead
    assert documented - COMPOSE["app"]["environment"].keys() == {"LIGRETTO_DATA_DIR"}


@pytest.mark.needs("postgresql")
def test_the_backup_steps_work(tmp_path, postgresql):
    where = {"PGHOST": "127.0.0.1", "PGPORT": str(postgresql.port)}
    server = Server(tmp_path, DATABASE_URL=postgresql.url("ligretto"), **where)
    shell("createdb -U ligretto ligretto", server)
    back_up, restore = DOCKER + block(PAGE, "pg pg_dump"), DOCKER + block(PAGE, "pg createdb")
    backup = tmp_path / "ligretto.backup"

    def fails(script):
        """As it would when pasted into a shell that goes on after an error."""
        shell(f"set +e +o pipefail\n{script}\ntest $? != 0", server)

    fails(back_up)  # it has no tables yet
    assert not backup.exists()
    with server:
        match, before = history(server)
        shell(back_up, server)
        match.play(0, "flip")
    good = backup.read_bytes()
    postgresql.stop()
    fails(back_up)
    postgresql.start()
    assert (backup.read_bytes(), mode(backup)) == (good, 0o600)
    assert not list(tmp_path.glob(".ligretto-draft-*"))

    backup.write_bytes(good[:-200])
    fails(restore)
    assert shell("psql -U ligretto -Atc 'SELECT count(*) FROM games_game'", server) == "2\n"
    backup.write_bytes(good)
    shell(restore, server)
    with server:
        check_play_goes_on(server, match, before)


def test_an_intel_mac_is_told_what_it_needs_before_pip_runs(tmp_path):
    for name in ("run", "pyproject.toml", "constraints.txt"):
        (tmp_path / name).write_bytes((ROOT / name).read_bytes())
    pretend = (
        "import platform, runpy, subprocess; subprocess.call = lambda *_, **__: 1;"
        "platform.system, platform.machine = lambda: 'Darwin', lambda: 'x86_64';"
        "runpy.run_path('run')"
    )
    command = [sys.executable, "-c", pretend, "serve"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert "Intel Macs" in done.stderr
