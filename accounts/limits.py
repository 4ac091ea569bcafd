"""Limits on signing up and in, as docs/errors-and-limits.md states them."""

from collections.abc import Iterator
from contextlib import contextmanager

from ligretto_site.core.quotas import Quota
from ligretto_site.core.rates import Rate

SIGN_UPS = Rate("sign-ups", per_second=0.5, burst=200)  # per address
RENAMES = Rate("changes of name", per_second=1 / 360, burst=10)  # per user
AUTHORIZATIONS = Rate("connected apps", per_second=1 / 60, burst=30)  # per user
EXPORTS = Rate("downloads of your data", per_second=1 / 360, burst=10)  # per user

RECOVERIES = Rate("requests about a password", per_second=1 / 30, burst=30)  # per IP address
ADDRESSES = Rate("changes of address", per_second=1 / 1200, burst=5)  # per user
# Separate rates, or a refused confirmation would reveal that a reset had found an account.
CONFIRMATIONS_TO_AN_ADDRESS = Rate("mails to that address", per_second=1 / 3600, burst=5)
RESETS_TO_AN_ADDRESS = Rate("resets for that address", per_second=1 / 1800, burst=3)

# Tight for one guesser, and looser for a name or an address alone, so that nobody can easily
# lock out someone else's account, or a classroom.
GUESSES = Rate("wrong passwords", per_second=1 / 60, burst=10)
GUESSES_AT_A_NAME = Rate("wrong passwords for this name", per_second=0.1, burst=100)
GUESSES_FROM_AN_ADDRESS = Rate("wrong passwords from here", per_second=0.5, burst=100)

TOKENS = Quota(
    100, "You have {most} tokens. Revoke some, or sign in with `revoke_others`.", name="tokens"
)
BLOCKS = Quota(1000, "You block {most} players. Stop blocking some.", name="blocks")


@contextmanager
def guessing(name: str, address: str) -> Iterator[None]:
    """Rate-limits wrong guesses. Raise inside the block for a wrong one, or it is not counted."""
    counted = {
        GUESSES: f"{address} {name}",
        GUESSES_FROM_AN_ADDRESS: address,
        GUESSES_AT_A_NAME: name,
    }
    # Counted before the check, or many guesses at once would all get through.
    for rate, key in counted.items():
        rate.take(key)
    yield
    for rate, key in counted.items():
        rate.take(key, turns=-1)
