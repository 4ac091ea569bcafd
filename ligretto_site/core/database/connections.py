"""A connection for one question, apart from those that Django keeps for each thread."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

from django.db import connections


@contextmanager
def own_connection() -> Iterator[Any]:
    """The driver's own, which the event loop may use too. Its errors are raised as Django's."""
    wrapper: Any = connections.create_connection("default")
    parameters = wrapper.get_connection_params()
    with wrapper.wrap_database_errors, closing(wrapper.Database.connect(**parameters)) as opened:
        yield opened
