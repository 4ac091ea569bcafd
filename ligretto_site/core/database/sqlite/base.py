"""Django's SQLite backend, with a queue for this process's transactions.

SQLite has one writer, and makes the others sleep and try again, so a move could wait for long.
"""

import time
from typing import Any

from django.conf import settings
from django.db import OperationalError
from django.db.backends.sqlite3 import base

from ligretto_site.core.pools import FairPool
from ligretto_site.core.problems import Unavailable

# The one permit to write.
_permits = FairPool([True])


class DatabaseWrapper(base.DatabaseWrapper):
    _is_the_writer = False

    def set_autocommit(self, autocommit: bool, *args: Any, **kwargs: Any) -> None:
        """Takes the write permit when Django turns autocommit off to begin a transaction."""
        if autocommit or self._is_the_writer:
            super().set_autocommit(autocommit, *args, **kwargs)
            return
        self.ensure_connection()
        try:
            self._is_the_writer = _permits.borrow(time.monotonic() + settings.LOCK_SECONDS)
        except Unavailable:
            raise OperationalError("database is locked") from None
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
            _permits.give_back(True)
