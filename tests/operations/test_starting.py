"""A set-up that cannot work gets one line that says what to do."""

import socket

import pytest

from tests.support import services
from tests.support.server import Server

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
