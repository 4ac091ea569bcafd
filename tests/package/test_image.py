"""The real Dockerfile, built by buildah on a stand-in for its base, and run as Compose runs it."""

import json
import os
import re
import shlex
import shutil
import subprocess

import httpx
import psutil
import psycopg
import pytest

from tests.operations.conftest import mode, postgresql, redis  # noqa: F401
from tests.operations.test_deploying import COMPOSE, PAGE, check_play_goes_on, history
from tests.package.test_installed import run
from tests.support.docs import block, shell
from tests.support.players import PASSWORD, Site
from tests.support.server import ROOT, Server

pytestmark = [
    pytest.mark.needs("root", "buildah", "mmdebstrap", "postgresql", "redis-server"),
    pytest.mark.timeout(1500),
]

CERTIFICATES = "/etc/ssl/certs/ca-certificates.crt"
# What the manual's Compose commands come to here. The app's volume is the folder `data`.
DOCKER = """docker() {
    case "$*" in
        "compose exec app "*) $APP "${@:4}" ;;
        "compose run --rm -T app "*) $APP "${@:6}" ;;
        "compose cp app:/data/"*) cp -p "data/${3#app:/data/}" "$4" ;;
        "compose exec postgres "*) "${@:4}" ;;
        "compose stop app" | "compose up -d --wait"*) ;;
        *) return 1 ;;
    esac
}
"""


@pytest.fixture
def buildah(tmp_path):
    """The command, with a store of its own that holds the image `ligretto`."""
    store = ["--root", tmp_path / "store", "--runroot", tmp_path / "run"]
    command = ["buildah", "--storage-driver", "vfs", *store]
    [(base, release)] = re.findall(r"(?m)^FROM (\S+-(\w+))$", (ROOT / "Dockerfile").read_text())
    container = run(*command, "from", "scratch").strip()
    files = run(*command, "mount", container).strip()
    packages = "--include=python3,python3-venv,ca-certificates,passwd"
    run("mmdebstrap", "--quiet", "--variant=apt", "--skip=check/empty", packages, release, files)
    # As in the real base, `python` and `pip` are in /usr/local, apart from Debian's packages.
    run("chroot", files, "python3", "-m", "venv", "/usr/local")
    # The build trusts the certificates that this machine trusts.
    shutil.copy(CERTIFICATES, f"{files}/etc/trusted.crt")
    run(*command, "config", "--env=PIP_CERT=/etc/trusted.crt", container)
    run(*command, "commit", "--quiet", "--rm", container, base)
    alone = ["--isolation=chroot", "--format=docker", "--pull-never"]
    run(*command, "build", "--quiet", *alone, "--tag=ligretto", ROOT)
    return command


def command_of(process):
    return " ".join(process.cmdline())


def make_secrets(folder):
    """Runs Compose's script at two starts, and returns the one password that it made."""
    folder.mkdir()
    service, passwords = COMPOSE["secrets"], set()
    for _start in range(2):
        run(*service["entrypoint"], *service["command"], cwd=folder)
        passwords.add((folder / "postgres_password").read_text())
    [password] = passwords
    assert len(password) == 48
    return password


def test_the_image_plays_backs_up_stops_and_is_restored(tmp_path, buildah, postgresql, redis):  # noqa: F811
    password = make_secrets(tmp_path / "secrets")
    with psycopg.connect(postgresql.url("postgres"), autocommit=True) as database:
        database.execute("CREATE DATABASE ligretto")
        database.execute(f"ALTER USER ligretto PASSWORD '{password}'")
        with open(f"{postgresql.folder}/data/pg_hba.conf", "w") as rules:
            rules.write("host all all all scram-sha-256\n")
        database.execute("SELECT pg_reload_conf()")

    where = {"PGHOST": "127.0.0.1", "PGPORT": str(postgresql.port), "PGPASSWORD": password}
    server = Server(tmp_path, migrates=True, DATABASE_URL="", **where)
    # Compose's names for the services, and its port, become those of this machine.
    hosts = {"@postgres/": f"@127.0.0.1:{postgresql.port}/", "redis://redis": redis.url}
    settings = [f"--env=PORT={server.port}"]
    for name, value in COMPOSE["app"]["environment"].items():
        if value:
            settings += [f"--env={name}={re.sub('|'.join(hosts), lambda it: hosts[it[0]], value)}"]
    run("install", "-d", "-o", "1000", "-m", "700", tmp_path / "data")
    folders = [f"--volume={tmp_path}/{each}" for each in COMPOSE["app"]["volumes"]]
    container = run(*buildah, "from", "--pull-never", "ligretto").strip()
    app = [*buildah, "run", "--isolation=chroot", *settings, *folders, container, "--"]
    words = [re.sub(r"\$\{\w+:-(.*)\}", r"\1", word) for word in COMPOSE["app"]["command"]]
    server.serving = [*app, *words]
    image = json.loads(run(*buildah, "inspect", "ligretto"))["Docker"]["config"]
    health_check = [*app, *image["Healthcheck"]["Test"][1:]]

    def from_the_manual(holding):
        shell(DOCKER + block(PAGE, holding), server, APP=shlex.join(map(str, app)))

    def stop():
        inside = psutil.Process(server.process.pid).children(recursive=True)
        [main] = [each for each in inside if re.match(r"\S*python\S* \S+ serve", command_of(each))]
        assert main.uids().real == 1000 != os.getuid()
        main.terminate()
        assert server.process.wait(int(COMPOSE["app"]["stop_grace_period"][:-1])) == 0

    with server:
        run(*health_check)
        # The stand-in is as bare as a rented machine, with no time zones of its own.
        assert (
            httpx.get(f"{server.url}/admin/login/", trust_env=False, timeout=60).status_code == 200
        )
        match, before = history(server)
        from_the_manual("compose exec app ligretto backup")
        [backup] = tmp_path.glob("*.backup")
        assert mode(backup) == 0o600
        with match.players[1].socket(match) as socket:
            [later] = match.play(0, "flip")
            assert socket.until("move") == later
        stop()
    assert subprocess.run(health_check, capture_output=True).returncode != 0
    with server:
        assert match.players[0].at(Site(server.url)).get(match.path)["seq"] == later["seq"]
        stop()
    # The image's pg_restore is of version 17 or later, whatever this machine's server is.
    backup.rename(tmp_path / "ligretto.backup")
    from_the_manual("ligretto restore /tmp/")
    with server:
        check_play_goes_on(server, match, before)
        stop()
    assert password not in server.log() and PASSWORD not in server.log()
