"""The server's own rules, for search, learning and analysis. See docs/library.md."""

from ligretto.contests import arena
from ligretto.records import read, replay
from ligretto.round import Round
from ligretto.strategy import Blunder
from ligretto_client import Refused

__all__ = ["Blunder", "Refused", "Round", "arena", "read", "replay"]
