"""Limits on score sheets, as docs/real-cards.md states them."""

from datetime import timedelta

from ligretto_site.core.quotas import Quota
from ligretto_site.core.rates import Rate

NEW_SHEETS = Rate("new sheets", per_second=0.2, burst=30)  # per user
# The burst lets a phone that had no signal send a whole evening's scores.
CHANGES = Rate("changes to sheets", per_second=2, burst=200)  # per user

OPEN_SHEETS = Quota(50, "You keep {most} open sheets. Finish or delete one.", name="sheets")
MOST_OPEN_IN_A_CLUB = 200
EMPTY_KEPT_FOR = timedelta(days=30)
