"""What accounts add to the schema."""

from typing import Any

from accounts.problems import InsufficientScope
from ligretto_site.api.schema import add_problem
from ligretto_site.core.json import Json


def describe_scopes(result: Json, **_: Any) -> Json:
    """Adds `insufficient_scope` to every operation, since any route can refuse a token's scopes."""
    for methods in result["paths"].values():
        for operation in methods.values():
            add_problem(operation, InsufficientScope)
    return result
