"""Limits on tournaments, as docs/tournaments.md states them."""

from ligretto_site.core.rates import Rate

MOST_PLAYERS = 256
MOST_HEATS = 20

NEW_TOURNAMENTS = Rate("new tournaments", per_second=1 / 600, burst=10)  # per user
