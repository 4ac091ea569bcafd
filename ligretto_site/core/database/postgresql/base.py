"""Django's PostgreSQL backend, with timeouts that also hold behind a pooler such as PgBouncer."""

import re
import time
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any

import psycopg
from django.conf import settings
from django.db import transaction
from django.db.backends.postgresql import base
from psycopg.adapt import Loader

# This timeout frees the games of a server that has frozen while holding their locks.
IDLE_IN_TRANSACTION = "30s"
# Running a statement this many times makes PostgreSQL keep its plan.
PREPARE_AFTER = 5
# Forces index scans: a plan cached while a table was small would go on reading all of it.
BY_INDEX = "; ".join(
    f"SET {name} = off" for name in ("enable_seqscan", "enable_hashjoin", "enable_mergejoin", "jit")
)
WRITE = re.compile(r"\s*(INSERT|UPDATE|DELETE)\b")


class Connection(psycopg.Connection[Any]):
    """A connection that times out if the server stops answering, which libpq has no setting for."""

    answer_seconds: float | None = None
    # When any connection last timed out. Connections that were open then are probably dead too.
    gave_up_at = float("-inf")

    def wait(self, gen: Any, interval: float = 0.1, timeout: float | None = None) -> Any:
        if timeout is not None or self.answer_seconds is None:
            return super().wait(gen, interval, timeout)
        deadline = time.monotonic() + self.answer_seconds
        try:
            return super().wait(gen, interval, self.answer_seconds)
        except psycopg.OperationalError:
            if time.monotonic() < deadline:
                raise
        self.pgconn.finish()
        Connection.gave_up_at = time.monotonic()
        raise psycopg.OperationalError(f"It was silent for {self.answer_seconds} seconds.")


class UtcLoader(Loader):
    """A fast timestamp parser. Django's, in Python, costs a fourteenth of a busy server's time."""

    timezone = UTC  # Django looks for this attribute

    def load(self, data: Any) -> datetime:
        return datetime.fromisoformat(str(data, "ascii")).astimezone(UTC)


class DatabaseWrapper(base.DatabaseWrapper):
    # The longest waits for a lock and for an answer. Set both before connecting.
    lock_seconds: float = settings.LOCK_SECONDS
    answer_seconds: float | None = None
    # Whether this connection only ever looks up a few rows by their keys.
    uses_keys = False
    # Whether a pooler is in between. Each transaction may then get a new session, so keep no state.
    is_pooled = False

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.execute_wrappers.append(self._write_in_a_transaction)

    def get_new_connection(self, conn_params: dict[str, Any]) -> Connection:
        self.isolation_level = psycopg.IsolationLevel.READ_COMMITTED
        self._opened_at, self.is_pooled = time.monotonic(), False
        connection = Connection.connect(**conn_params)
        connection.adapters.register_loader("timestamptz", UtcLoader)
        connection.answer_seconds = self.answer_seconds
        return connection

    def init_connection_state(self) -> None:
        super().init_connection_state()
        # A pooler makes up the process id that it greets a client with.
        [backend_pid] = self.connection.execute("SELECT pg_backend_pid()").fetchone()
        self.is_pooled = backend_pid != self.connection.info.backend_pid
        if not self.is_pooled:
            self._set_timeouts("SESSION")
            self.connection.prepare_threshold = PREPARE_AFTER
            if self.uses_keys:
                self.connection.execute(BY_INDEX)

    def set_autocommit(self, autocommit: bool, *args: Any, **kwargs: Any) -> None:
        super().set_autocommit(autocommit, *args, **kwargs)
        if self.is_pooled and not autocommit:
            try:
                self._set_timeouts("LOCAL")
            except psycopg.Error:
                self.close()
                with self.wrap_database_errors:
                    raise

    def _set_timeouts(self, scope: str) -> None:
        self.connection.execute(
            f"SET {scope} lock_timeout = {round(1000 * self.lock_seconds)};"
            f"SET {scope} idle_in_transaction_session_timeout = '{IDLE_IN_TRANSACTION}'"
        )

    def _write_in_a_transaction(self, execute: Callable[..., Any], sql: Any, *rest: Any) -> Any:
        """Wraps a lone write in a transaction behind a pooler, since timeouts apply only in one."""
        if not self.is_pooled or not self.autocommit or not WRITE.match(sql):
            return execute(sql, *rest)
        with transaction.atomic(self.alias):
            return execute(sql, *rest)

    def chunked_cursor(self) -> Any:
        self.ensure_connection()
        return self.cursor() if self.is_pooled and self.autocommit else super().chunked_cursor()

    def close_if_unusable_or_obsolete(self) -> None:
        if self.connection is not None and not self.in_atomic_block and self._is_stale():
            self.close()
        super().close_if_unusable_or_obsolete()

    def _is_stale(self) -> bool:
        """Whether to reconnect: the session is dead, or read-only and may find a new primary."""
        if self.connection.closed or self._opened_at < Connection.gave_up_at:
            return True
        told = self.connection.pgconn.parameter_status
        is_read_only = b"on" in (told(b"default_transaction_read_only"), told(b"in_hot_standby"))
        return is_read_only and not self.is_pooled
