"""Django's SQLite backend, with a queue for this process's transactions.

SQLite has one writer, and makes the others sleep and try again, so a move could wait for long.
"""

import threading
from typing import Any

from django.conf import settings
from django.db import OperationalError
from django.db.backends.sqlite3 import base

# Waiters queue at the turnstile, so that a writer cannot take two turns in a row.
_turnstile, _writer = threading.Lock(), threading.Lock()


class DatabaseWrapper(base.DatabaseWrapper):
    _is_the_writer = False

    def set_autocommit(self, autocommit: bool, *args: Any, **kwargs: Any) -> None:
        """Django turns it off to begin a transaction."""
        if autocommit or self._is_the_writer:
            super().set_autocommit(autocommit, *args, **kwargs)
            return
        self.ensure_connection()
        if _turnstile.acquire(timeout=settings.LOCK_SECONDS):
            self._is_the_writer = _writer.acquire(timeout=settings.LOCK_SECONDS)
            _turnstile.release()
        if not self._is_the_writer:
            raise OperationalError("database is locked")
        try:
            super().set_autocommit(autocommit, *args, **kwargs)
        except BaseException:
            self._let_go()
            raise

    def commit(self) -> None:
        super().commit()  # if this fails, Django rolls back
        self._let_go()

    def rollback(self) -> None:
        super().rollback()  # if this fails, Django closes the connection
        self._let_go()

    def close(self) -> None:
        try:
            super().close()
        finally:
            self._let_go()

    def _let_go(self) -> None:
        if self._is_the_writer:
            self._is_the_writer = False
            _writer.release()
