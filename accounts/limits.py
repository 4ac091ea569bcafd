"""Limits on signing up and in, as docs/errors-and-limits.md states them."""

from ligretto_site.core.quotas import Quota
from ligretto_site.core.rates import Rate

SIGN_UPS = Rate("sign-ups", per_second=0.5, burst=200)  # an address
RENAMES = Rate("changes of name", per_second=1 / 360, burst=10)  # a user
AUTHORIZATIONS = Rate("connected apps", per_second=1 / 60, burst=30)  # a user
# Tight for one guesser, and looser for a name or an address alone, so that nobody can easily
# lock out someone else's account, or a classroom.
GUESSES = Rate("wrong passwords", per_second=1 / 60, burst=10)
GUESSES_AT_A_NAME = Rate("wrong passwords for this name", per_second=0.1, burst=100)
GUESSES_FROM_AN_ADDRESS = Rate("wrong passwords from here", per_second=0.5, burst=100)

TOKENS = Quota(100, "You have {most} tokens. Revoke some, or sign in with `revoke_others`.")
BLOCKS = Quota(1000, "You block {most} players. Stop blocking some.")
