"""A backup of PostgreSQL holds the site's own tables, in `pg_dump`'s custom format."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

import psycopg
from psycopg import pq, sql
from psycopg.conninfo import make_conninfo

from ligretto_site import environment
from ligretto_site.environment import SetupError

# Each table beside `django_migrations`, and whether it is named for an app that has migrated.
TABLES = """
    SELECT format('%s.%I', relnamespace::regnamespace, relname), EXISTS (
        SELECT FROM django_migrations
        WHERE starts_with(relname, app || '_') OR starts_with(relname, 'django_')
    ) AND has_table_privilege(oid, 'SELECT')
    FROM pg_class
    WHERE relkind = 'r' AND relnamespace = (
        SELECT relnamespace FROM pg_class WHERE oid = 'django_migrations'::regclass
    )
    ORDER BY relname
"""
# What belongs to the host of a database, and would need its roles or its superuser to restore.
OF_THE_HOST = ["owner", "privileges", "comments", "tablespaces", "publications", "security-labels"]
# pg_restore 17 and later begin with this line, which a server before 17 refuses.
TOO_NEW = b"SET transaction_timeout = 0;\n"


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
        self._address = make_conninfo(**{name: given[name] for name in given.keys() & public})
        self._connecting = ["--no-password", f"--dbname={self._address}"]
        self._secrets = {"PGPASSWORD": str(given["password"])} if "password" in given else {}
        self.name = f"the PostgreSQL database {config['NAME']}"

    def dump(self, draft: Path) -> None:
        with self._connected() as database:
            if database.execute("SELECT to_regclass('django_migrations')").fetchone() == (None,):
                raise SetupError(f"The database has no Ligretto tables. Check {self.setting}.")
            tables = dict(database.execute(TABLES).fetchall())
        own = [f"--table={name}" for name, is_own in tables.items() if is_own]
        options = ["--format=custom", "--encoding=UTF8", "--strict-names", f"--file={draft}"]
        self._run("pg_dump", *self._connecting, *own, *options)
        if others := [name for name, is_own in tables.items() if not is_own]:
            print(f"Left out, as not the site's: {', '.join(others)}.", file=sys.stderr)

    def read_tables(self, backup: Path) -> set[str]:
        """Reads all of the backup, and raises unless it is whole."""
        self._run("pg_restore", f"--file={os.devnull}", backup.absolute())
        return set(self._schemas_by_table(backup))

    def load(self, backup: Path) -> None:
        """Restores in one transaction, which fails if the database has any of the tables."""
        schema = self._schemas_by_table(backup)["django_migrations"]
        with self._connected() as database:
            if not database.execute(
                "SELECT FROM pg_namespace WHERE nspname = %s", [schema]
            ).rowcount:
                database.execute(sql.SQL("CREATE SCHEMA {}").format(sql.Identifier(schema)))
        # The script holds its own BEGIN and COMMIT, so one that breaks off restores nothing.
        options = ["--single-transaction", "--file=-", f"--schema={schema}"]
        options += [f"--no-{each}" for each in OF_THE_HOST]
        strictly = ["--no-psqlrc", "--quiet", "--set=ON_ERROR_STOP=1", f"--output={os.devnull}"]
        with (
            self._running("pg_restore", *options, backup.absolute()) as script,
            self._running("psql", *self._connecting, *strictly) as psql,
            suppress(BrokenPipeError),  # psql has stopped, and says why
        ):
            psql.stdin.write(script.stdout.read(4096).replace(TOO_NEW, b"", 1))
            shutil.copyfileobj(script.stdout, psql.stdin)

    def _schemas_by_table(self, backup: Path) -> dict[str, str]:
        contents = self._run("pg_restore", "--list", backup.absolute())
        return {table: schema for schema, table in re.findall(r" TABLE DATA (\S+) (\S+)", contents)}

    @contextmanager
    def _connected(self) -> Iterator[psycopg.Connection[Any]]:
        """Connects, and refuses a pooler, whose sessions pg_dump would change under the site."""
        password = self._secrets.get("PGPASSWORD")
        try:
            with psycopg.connect(
                self._address, password=password, client_encoding="UTF8", autocommit=True
            ) as database:
                # A pooler makes up the process id that it greets a client with.
                if database.execute("SELECT pg_backend_pid()").fetchone() != (
                    database.info.backend_pid,
                ):
                    raise SetupError(
                        f"{self.setting} names a pooler, such as PgBouncer. "
                        "For this command, set it to the database's direct address."
                    )
                yield database
        except psycopg.Error as error:
            raise SetupError(" ".join(str(error).split())) from None

    def _run(self, program: str, *arguments: str | Path) -> str:
        with self._running(program, *arguments) as process:
            return str(process.stdout.read().decode(errors="replace"))

    @contextmanager
    def _running(self, program: str, *arguments: str | Path) -> Iterator[Any]:
        """Runs a program with pipes to and from it. If it fails, raises what it said."""
        if not shutil.which(program):
            raise SetupError(
                f"There is no {program} on the PATH. Install PostgreSQL's client programs."
            )
        with (
            TemporaryFile("w+", errors="replace") as errors,
            subprocess.Popen(
                [program, *arguments],
                env={**os.environ, **self._secrets},
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=errors,
            ) as process,
        ):
            try:
                yield process
                process.communicate()
            finally:
                process.kill()
            errors.seek(0)
            if process.returncode:
                said = " ".join(errors.read().split())
                raise SetupError(said or f"{program} ended with status {process.returncode}.")
