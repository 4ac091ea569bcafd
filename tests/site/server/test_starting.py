"""A set-up that cannot work gets one line that says what to do."""

import socket
import subprocess
import sys

import pytest

from tests.support import services
from tests.support.server import ROOT, Server

CLOSED = services.free_port()


def refusal(server, *arguments, **environment):
    done = server.run(*arguments, **environment)
    [line] = done.stderr.splitlines()
    assert (done.returncode, done.stdout) == (1, "")
    return line


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DATABASE_URL", "mysql://localhost/ligretto"),
        ("DATABASE_URL", f"postgres://ligretto:hunter2@127.0.0.1:{CLOSED}/ligretto"),
        ("DATABASE_URL", "postgres://ligretto:hunter2@127.0.0.1:port/ligretto"),
        ("REDIS_URL", "localhost"),
        ("REDIS_URL", f"redis://:hunter2@127.0.0.1:{CLOSED}"),
        ("LIGRETTO_DATA_DIR", "/dev/null/data"),
        ("LIGRETTO_RATE_LIMITS", "maybe"),
        ("LIGRETTO_TRUSTED_PROXIES", "nginx"),
        ("LIGRETTO_CORS_ORIGINS", "example.org"),
        ("LIGRETTO_HTTPS", "on"),
    ],
    ids=lambda value: value.replace(str(CLOSED), "closed"),
)
def test_a_bad_setting_is_named(tmp_path, name, value):
    line = refusal(Server(tmp_path, DATABASE_URL=""), "serve", "--port", "0", **{name: value})
    assert name in line and "hunter2" not in line


def test_workers_need_postgresql_and_redis(tmp_path):
    line = refusal(Server(tmp_path, DATABASE_URL=""), "serve", "--workers", "2")
    assert "DATABASE_URL" in line and "REDIS_URL" in line


def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0), reuse_port=True) as taken:
        port = str(taken.getsockname()[1])
        line = refusal(Server(tmp_path, DATABASE_URL=""), "serve", "--port", port)
    assert port in line and "--port" in line


@pytest.mark.parametrize("script", ["run", "manage.py"])
def test_too_old_a_python_is_told_so(script):
    pretend = f"import runpy, sys; sys.version_info = (3, 9); runpy.run_path({script!r})"
    done = subprocess.run([sys.executable, "-c", pretend], cwd=ROOT, capture_output=True, text=True)
    [line] = done.stderr.splitlines()
    assert "Python 3.11" in line


def test_other_commands_explain_a_database_that_is_missing_or_empty(tmp_path):
    server = Server(tmp_path, DATABASE_URL="")
    assert "ligretto migrate" in refusal(server, "audit")
    closed = f"postgres://ligretto@127.0.0.1:{CLOSED}/ligretto"
    assert "DATABASE_URL" in refusal(server, "migrate", DATABASE_URL=closed)
    assert "migrate" not in refusal(server, "audit", DATABASE_URL=closed)


def test_the_first_superuser_can_be_made_before_the_first_start(tmp_path):
    server = Server(tmp_path, DATABASE_URL="")
    who = ["--noinput", "--username", "root", "--email", "root@example.org"]
    assert "successfully" in server.run("createsuperuser", *who).stdout


def test_help_names_the_commands_and_needs_no_settings(tmp_path):
    printed = Server(tmp_path, DATABASE_URL="nonsense").run("--help").stdout
    assert all(word in printed for word in ("serve", "verify", "audit", "DATABASE_URL"))


def test_a_second_server_on_one_sqlite_folder_is_refused(tmp_path):
    with Server(tmp_path, DATABASE_URL="") as first:
        assert "Another server is using" in refusal(first, "serve", "--port", "0")
