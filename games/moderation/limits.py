"""Limits on reporting, as docs/errors-and-limits.md states them."""

from ligretto_site.core.rates import Rate

REPORTS = Rate("reports", per_second=1 / 360, burst=10)  # per user
# Guests cost nothing, so a limit for each user alone would not keep the queue short.
REPORTS_FROM_AN_ADDRESS = Rate("reports from here", per_second=1 / 60, burst=60)
