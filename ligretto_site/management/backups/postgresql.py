"""A backup of PostgreSQL is in `pg_dump`'s custom format."""

import os
import re
import subprocess
from pathlib import Path

from psycopg import pq
from psycopg.conninfo import make_conninfo

from ligretto_site import environment
from ligretto_site.environment import SetupError


class PostgreSQL:
    setting = "DATABASE_URL"

    def __init__(self) -> None:
        config = environment.database()
        given = {"dbname": config["NAME"], **config["OPTIONS"]}
        for name in ("HOST", "PORT", "USER", "PASSWORD"):
            if config[name]:
                given[name.lower()] = config[name]
        # Any user can read a command line, so it gets no option that libpq marks as a secret.
        public = {each.keyword.decode() for each in pq.Conninfo.parse(b"") if each.dispchar != b"*"}
        address = make_conninfo(**{name: given[name] for name in given.keys() & public})
        self._connecting = ["--no-password", f"--dbname={address}"]
        self._secrets = {"PGPASSWORD": str(given["password"])} if "password" in given else {}
        self.name = f"the PostgreSQL database {config['NAME']}"

    def dump(self, draft: Path) -> None:
        options = ["--format=custom", "--encoding=UTF8", f"--file={draft}"]
        self._run("pg_dump", *self._connecting, *options)

    def read_tables(self, backup: Path) -> set[str]:
        """Reads all of the backup, and raises unless it is whole."""
        self._run("pg_restore", f"--file={os.devnull}", backup.absolute())
        contents = self._run("pg_restore", "--list", backup.absolute())
        return set(re.findall(r" TABLE DATA \S+ (\S+)", contents))

    def load(self, backup: Path) -> None:
        """Restores in one transaction, which fails if the database has any of the tables."""
        options = ["--single-transaction", "--no-owner", "--no-privileges", "--no-comments"]
        self._run("pg_restore", *self._connecting, *options, backup.absolute())

    def _run(self, program: str, *arguments: str | Path) -> str:
        try:
            done = subprocess.run(
                [program, *arguments],
                env={**os.environ, **self._secrets},
                capture_output=True,
                text=True,
                errors="replace",
            )
        except FileNotFoundError:
            raise SetupError(
                f"There is no {program} on the PATH. Install PostgreSQL's client programs, "
                "or under Compose follow docs/operating.md."
            ) from None
        if done.returncode:
            said = " ".join(done.stderr.partition("Command was:")[0].split())
            raise SetupError(said or f"{program} ended with status {done.returncode}.")
        return done.stdout
