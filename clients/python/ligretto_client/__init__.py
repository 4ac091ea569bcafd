"""A client for a Ligretto server."""

from ligretto_client.connection import Refused, Unreachable
from ligretto_client.events import apply_event
from ligretto_client.rules import fitting_piles, legal_moves
from ligretto_client.server import Ligretto
from ligretto_client.table import Table

__all__ = [
    "Ligretto",
    "Refused",
    "Table",
    "Unreachable",
    "apply_event",
    "fitting_piles",
    "legal_moves",
]
