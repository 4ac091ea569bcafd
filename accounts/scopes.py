"""What a token may be used for."""

from collections.abc import Collection
from typing import Literal, get_args

from accounts.problems import InsufficientScope

Scope = Literal["read", "play", "account"]
ALL: tuple[Scope, ...] = get_args(Scope)


def check(held: Collection[str], *any_of: Scope) -> None:
    if not any(scope in held for scope in any_of):
        names = " or ".join(f"`{scope}`" for scope in any_of)
        raise InsufficientScope(f"This needs a token with the scope {names}. Make one that has it.")
