"""The engine's moves, as the schema names them."""

from typing import Annotated, get_args

from typing_extensions import TypeAliasType

from games.engine import move_shapes
from games.engine.move_shapes import Asked, Made
from ligretto_site.core.shapes import Facts

Move = TypeAliasType("Move", Annotated[Asked, Facts(description="A move as a client asks for it.")])
MadeMove = TypeAliasType(
    "MadeMove",
    Annotated[Made, Facts(description="A move as it was made, with its blanks filled in.")],
)

for each in get_args(Asked):
    Facts(additionalProperties=False)(each)
Facts(examples=[{"type": "play", "card": "R2", "pile": 0}])(move_shapes.Play)
Facts(examples=[{"type": "build", "card": "Y6", "slot": 2}])(move_shapes.Build)
Facts(examples=[{"type": "flip"}])(move_shapes.Flip)
