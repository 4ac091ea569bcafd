"""Limits on clubs, as docs/clubs.md states them."""

from ligretto_site.core.rates import Rate

MOST_MEMBERS = 500
MOST_CLUBS = 50
MOST_UNFINISHED_GAMES = 200
# Each notice is stored once for every member, so notices past this rate are not sent.
NEWS = Rate("club news", per_second=0.1, burst=50)  # per club, in each process

NEW_CLUBS = Rate("new clubs", per_second=1 / 600, burst=60)  # per user
STRIKES = Rate("games struck or put back", per_second=1 / 60, burst=50)  # per club
NEW_SEASONS = Rate("new seasons", per_second=1 / 600, burst=20)  # per user
NEW_MEMBERS = Rate("members added by name", per_second=1 / 60, burst=100)  # per user
