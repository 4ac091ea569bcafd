"""`ligretto serve` as a real process."""

import os
import shutil
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import httpx

from tests.support import services, templates

ROOT = Path(__file__).parents[2]


class Server:
    def __init__(
        self, folder, *arguments, command=None, serving=None, migrates=False, **environment
    ):
        """An empty database is filled from a template, unless the server itself `migrates` it."""
        self.migrates = migrates
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.port = services.free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.command = command or [sys.executable, "-m", "ligretto_site"]
        self.serving = serving or [*self.command, "serve", "--port", "{port}", *arguments]
        self.process = None
        inherited = {
            name: value
            for name, value in os.environ.items()
            if name not in ("DJANGO_SETTINGS_MODULE", "DATABASE_URL")
        }
        self.environment = {**inherited, "LIGRETTO_DATA_DIR": str(folder), **environment}
        if "DATABASE_URL" not in environment and services.available("postgresql"):
            url = services.shared_postgresql().new_database(templates.postgresql())
            self.environment["DATABASE_URL"] = url
        elif "DATABASE_URL" not in environment:
            self.fill_database()

    def fill_database(self):
        file = Path(self.environment["LIGRETTO_DATA_DIR"], "ligretto.sqlite3")
        if url := self.environment.get("DATABASE_URL"):
            templates.fill_if_empty(url)
        elif not file.exists():
            file.parent.mkdir(0o700, parents=True, exist_ok=True)
            shutil.copy(templates.sqlite(), file)
        return self

    def launch(self):
        if not self.migrates:
            self.fill_database()
        with open(self.folder / "log", "ab") as log:
            self.process = subprocess.Popen(
                [str(word).replace("{port}", str(self.port)) for word in self.serving],
                env=self.environment,
                cwd=self.folder,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )

    def start(self):
        self.launch()
        services.eventually(self.is_ready, seconds=60)
        return self

    def is_ready(self):
        assert self.process.poll() is None, self.log()
        with suppress(httpx.TransportError):
            return httpx.get(f"{self.url}/readyz", verify=False).status_code == 200
        return False

    def kill(self):
        """With its workers, which are in the process group that it was started in."""
        if self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def restart(self):
        self.kill()
        self.start()

    def run(self, *arguments, **environment):
        """Another `ligretto` command, on the same database."""
        return subprocess.run(
            [*self.command, *arguments],
            env={**self.environment, **environment},
            cwd=self.folder,
            capture_output=True,
            text=True,
            timeout=120,
        )

    def python(self, code):
        """Runs this in Django's shell, with the models imported."""
        done = self.run("shell", "--verbosity", "0", "--command", code)
        assert done.returncode == 0, done.stderr

    def let_a_minute_pass(self, match):
        """For whoever is disconnected from this game."""
        self.python(
            "from datetime import timedelta; from django.utils.timezone import now;"
            f"Game.objects.filter(pk={match.id!r}).update(waited_for='');"
            f"closed = Attendance.objects.filter(game={match.id!r}, sockets=0);"
            "closed.update(changed_at=now() - timedelta(minutes=2))"
        )

    def log(self):
        return (self.folder / "log").read_text()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()
