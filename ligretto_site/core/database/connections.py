"""A short-lived database connection, separate from those that Django keeps for each thread."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

from django.db import connections


@contextmanager
def own_connection() -> Iterator[Any]:
    """Opens a raw driver connection, usable on the event loop too. It raises Django's errors."""
    wrapper: Any = connections.create_connection("default")
    parameters = wrapper.get_connection_params()
    with wrapper.wrap_database_errors, closing(wrapper.Database.connect(**parameters)) as opened:
        yield opened
