"""Private copies of the programs that the tests and the benchmark run against."""

import atexit
import functools
import glob
import os
import secrets
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress

import psutil
import psycopg


def postgresql_programs():
    """Debian keeps them off PATH."""
    found = [shutil.which("initdb"), *sorted(glob.glob("/usr/lib/postgresql/*/bin/initdb"))[::-1]]
    return next((os.path.dirname(os.path.realpath(path)) for path in found if path), None)


def on_sqlite_by_choice():
    return os.environ.get("TEST_DATABASE") == "sqlite"


def available(service):
    if service == "postgresql":
        return not on_sqlite_by_choice() and postgresql_programs() is not None
    if service == "node_modules":  # from `npm install`
        return os.path.isdir(os.path.join(os.path.dirname(__file__), "../../node_modules"))
    if service == "root":
        return os.geteuid() == 0
    return program(service) is not None


def program(name):
    # Chromium without its windows opens a tab for a third of the CPU.
    if name == "chromium" and (headless := shutil.which("chromium-headless-shell")):
        return headless
    return shutil.which(name) or shutil.which(name, path="/usr/sbin")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def eventually(check, seconds=20):
    """The first true answer. The time is a bound on waiting, not a measure of speed."""
    deadline = time.monotonic() + seconds
    while not (answer := check()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.05)
    return answer


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def frozen(pid):
    """A process that the test started, and its children."""
    parent = psutil.Process(pid)
    parent.suspend()
    stopped = [parent]
    try:
        for child in parent.children():
            with suppress(psutil.NoSuchProcess):
                child.suspend()
                stopped.append(child)
        yield
    finally:
        for process in stopped:
            process.resume()


def certificate(folder):
    """Makes a certificate for 127.0.0.1 that signs itself. Returns its file, and its key's."""
    chain, key = folder / "fullchain.pem", folder / "privkey.pem"
    command = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=localhost"]
    command += ["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", chain]
    subprocess.run(command, check=True, capture_output=True)
    return chain, key


class PostgreSQL:
    def __init__(self, *settings):
        self.folder = tempfile.mkdtemp(prefix="ligretto-pg-")
        self.port = free_port()
        self.settings = [*settings, "listen_addresses=127.0.0.1", "unix_socket_directories=''"]
        # PostgreSQL refuses to run as root.
        self.user = "nobody" if os.geteuid() == 0 else None
        if self.user:
            shutil.chown(self.folder, self.user)
        self.run("initdb", "-D", "data", "-U", "ligretto", "-A", "trust", "-E", "UTF8", "--no-sync")
        self.start()

    def run(self, name, *arguments):
        command = [os.path.join(postgresql_programs(), name), *arguments]
        options = {"cwd": self.folder, "user": self.user, "env": {"LC_ALL": "C"}}
        return subprocess.run(command, check=True, capture_output=True, text=True, **options).stdout

    def start(self):
        options = " ".join([f"-p {self.port}", *(f"-c {each}" for each in self.settings)])
        self.run("pg_ctl", "start", "-D", "data", "-l", "log", "-w", "-o", options)

    def stop(self, mode="fast"):
        self.run("pg_ctl", "stop", "-D", "data", "-w", "-m", mode)

    def remove(self):
        if os.path.exists(os.path.join(self.folder, "data", "postmaster.pid")):
            self.stop("immediate")
        shutil.rmtree(self.folder)

    @property
    def pid(self):
        with open(os.path.join(self.folder, "data", "postmaster.pid")) as file:
            return int(file.readline())

    def url(self, name):
        return f"postgres://ligretto@127.0.0.1:{self.port}/{name}"

    def new_database(self, template="template1"):
        name = f"ligretto_{secrets.token_hex(4)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        return self.url(name)


@functools.cache
def shared_postgresql():
    # Autovacuum would keep visiting each of the hundreds of databases that tests leave behind.
    postgresql = PostgreSQL("fsync=off", "full_page_writes=off", "autovacuum=off")
    atexit.register(postgresql.remove)
    return postgresql


class Redis:
    def __init__(self):
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}"

    def start(self, *settings):
        options = ["--bind", "127.0.0.1", "--port", str(self.port), "--save", "", *settings]
        self.process = subprocess.Popen(
            [program("redis-server"), *options], stdout=subprocess.DEVNULL
        )
        eventually(lambda: is_listening(self.port))
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()
