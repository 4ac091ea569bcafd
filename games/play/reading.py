"""Parsing a client's move, whether it came by REST or by socket."""

from games.engine.errors import Malformed
from games.engine.moves import Move, parse_move
from ligretto_site.core.problems import invalid


def read_move(sent: object) -> Move:
    try:
        return parse_move(sent)
    except Malformed as error:
        raise invalid(error.field, error.advice) from None
