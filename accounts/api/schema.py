"""What accounts add to the schema."""

from typing import Any

from accounts.problems import InsufficientScope
from ligretto_site.api.schema import add_problem
from ligretto_site.core.json import Json


def describe_scopes(result: Json, **_: Any) -> Json:
    """A token's scopes can fall short on any route."""
    for methods in result["paths"].values():
        for operation in methods.values():
            add_problem(operation, InsufficientScope)
    return result
