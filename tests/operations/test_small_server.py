"""A laptop in a living room, and the files in deploy/ for one rented machine."""

import os
import re
import ssl
import subprocess
import sys
from contextlib import contextmanager
from io import StringIO
from types import SimpleNamespace

import httpx
import ifaddr
import pytest
import segno

from ligretto_site.server import lan
from tests.operations.conftest import mode
from tests.support import services
from tests.support.docs import shell
from tests.support.players import Site
from tests.support.server import ROOT, Server
from tests.support.services import eventually

DEPLOY, NAME = ROOT / "deploy", "ligretto.example.org"
INSTALLED, HERE = "/opt/ligretto/.venv/bin", os.path.dirname(sys.executable)
WITH_ADDRESSES = (
    "from ligretto_site import cli; from ligretto_site.server import lan;"
    "lan.addresses = lambda: {}; cli.main()"
)


def test_the_home_networks_address_comes_first(monkeypatch):
    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "tun0": "10.8.0.2", "en1": "169.254.1.1"}
    found |= {"eth0": "172.20.10.2", "wlan0": "192.168.178.20", "eth1": ("fe80::1", 0, 2)}
    adapters = [SimpleNamespace(name=n, ips=[ifaddr.IP(ip, 24, n)]) for n, ip in found.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert lan.addresses() == ["192.168.178.20", "172.20.10.2", "10.8.0.2", "172.17.0.1"]


def test_on_a_lan_it_listens_beyond_localhost_and_shows_the_address_as_a_code(tmp_path):
    command = [sys.executable, "-c", WITH_ADDRESSES.format(["127.0.0.2", "127.0.0.3"])]
    with Server(tmp_path, "--lan", command=command) as server:
        address, code = f"http://127.0.0.2:{server.port}", StringIO()
        Site(address).game().play(0, "flip")
    segno.make_qr(f"{address}/").terminal(code, compact=True)
    assert (
        code.getvalue() in server.log() and f"try http://127.0.0.3:{server.port}/" in server.log()
    )
    server.command[-1] = WITH_ADDRESSES.format([])
    assert "on no network" in server.run("serve", "--lan").stderr


@pytest.mark.needs("systemd-analyze")
def test_the_units_are_valid(tmp_path):
    for unit in [*DEPLOY.glob("*.service"), *DEPLOY.glob("*.timer")]:
        (tmp_path / unit.name).write_text(unit.read_text().replace(INSTALLED, HERE))
    units = sorted(tmp_path.iterdir())
    done = subprocess.run(["systemd-analyze", "verify", *units], capture_output=True, text=True)
    assert len(units) == 3 and done.returncode == 0 and "ligretto" not in done.stderr


def test_the_nightly_backup_keeps_one_file_for_each_weekday(tmp_path):
    unit = (DEPLOY / "ligretto-backup.service").read_text()
    [command] = re.findall("(?m)^ExecStart=(.*)", unit)
    for written, meant in {
        "$$": "$",
        "%%": "%",
        INSTALLED: HERE,
        "/var/backups/ligretto": ".",
    }.items():
        command = command.replace(written, meant)
    server = Server(tmp_path, DATABASE_URL="").fill_database()
    for day in ("2027-01-04", "2027-01-05", "2027-01-11"):
        shell(command.replace("date +", f"date -d {day} +"), server)
    kept = {file.name: mode(file) for file in tmp_path.glob("*.backup")}
    assert kept == {"Monday.backup": 0o600, "Tuesday.backup": 0o600}


@contextmanager
def caddy(folder, upstream):
    """On loopback alone, with a certificate from Caddy's own authority."""
    port = services.free_port()
    alone = "{\nadmin off\nlocal_certs\nskip_install_trust\nauto_https disable_redirects\n"
    config = (DEPLOY / "Caddyfile").read_text().replace("{\n", alone, 1)
    config = config.replace(f"{NAME} {{", f"localhost:{port} {{\nbind 127.0.0.1")
    config = config.replace(":8000", f":{upstream}").replace("duration 15s", "duration 1s")
    (folder / "Caddyfile").write_text(config)
    authority = folder / ".local/share/caddy/pki/authorities/local/root.crt"
    command, home = [services.program("caddy"), "run"], {"HOME": str(folder)}
    with (
        open(folder / "caddy.log", "w") as log,
        subprocess.Popen(command, cwd=folder, env=home, stdout=log, stderr=log) as process,
    ):
        try:
            eventually(lambda: "certificate obtained" in (folder / "caddy.log").read_text())
            yield f"https://localhost:{port}", ssl.create_default_context(cafile=authority)
        finally:
            process.kill()


@pytest.mark.needs("caddy")
def test_a_game_is_played_through_caddy_whose_log_has_no_invite(tmp_path):
    settings = dict(re.findall(r"(?m)^(\w+)=(.*)", (DEPLOY / "ligretto.env").read_text()))
    del settings["LIGRETTO_DATA_DIR"]
    settings["LIGRETTO_ALLOWED_HOSTS"] += ",127.0.0.1"  # for the test's own check of readiness
    server = Server(tmp_path, DATABASE_URL="", **settings)
    with (
        caddy(tmp_path, server.port) as (url, trusting),
        httpx.Client(verify=trusting, timeout=60) as client,
    ):
        with server:
            match = Site(url).game(
                visibility="private", preset="online", rules={"goal": {"rounds": 1}}
            )
            link = f"{url}{match.path}?invite={match.read()['invite']}"
            with match.players[0].socket(match, ssl=trusting) as socket:
                assert socket.move("flip")["type"] == "accepted"
                match.play_out()
                assert socket.until("game_ended")["status"] == "finished"
            page = client.get(link, headers={"X-Forwarded-For": "203.0.113.9"})
            assert page.status_code == 200 and "Strict-Transport-Security" in page.headers
            login = f"{url}/admin/login/"
            form = {"csrfmiddlewaretoken": client.get(login).cookies["csrftoken"]}
            assert client.post(login, data=form, headers={"Origin": url}).status_code == 200
        assert client.get(link, headers={"Referer": link}).status_code == 502
    logged = (tmp_path / "caddy.log").read_text()
    assert "connection refused" in logged and "inv_" not in logged
    assert "203.0.113.9" not in server.log()
