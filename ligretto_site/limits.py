"""Every limit on use, as docs/errors-and-limits.md states them. Each is well above real play."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from django.conf import settings

from ligretto_site.problems import rate_limited
from ligretto_site.rates import Rate


class Quota(NamedTuple):
    most: int
    advice: str

    def check(self, used: int) -> None:
        if used >= self.most and settings.RATE_LIMITS:
            raise rate_limited(self.advice.format(most=f"{self.most:,}"), retry_after=60)


class Slots:
    """Things held open in this process, on its event loop."""

    def __init__(self, most: int) -> None:
        self.quota = Quota(most, "At most {most} sockets and long polls may be open. Close some.")
        self._held: Counter[object] = Counter()

    @contextmanager
    def hold(self, key: object) -> Iterator[None]:
        self.quota.check(self._held[key])
        self._held[key] += 1
        try:
            yield
        finally:
            self._held[key] -= 1
            if not self._held[key]:
                del self._held[key]


LARGEST_FRAME = 16 * 1024

REQUESTS = Rate("requests", per_second=100, burst=400)  # a token, or an address without one
MOVES = Rate("moves", per_second=30, burst=60)  # a seat
MESSAGES = Rate("messages", per_second=1, burst=20)  # a user
NEW_GAMES = Rate("new games", per_second=0.2, burst=30)  # a user
SIGN_UPS = Rate("sign-ups", per_second=0.5, burst=200)  # an address
# Tight for one guesser, and looser for a name or an address alone, so that nobody can easily
# lock out someone else's account, or a classroom.
GUESSES = Rate("wrong passwords", per_second=1 / 60, burst=10)
GUESSES_AT_A_NAME = Rate("wrong passwords for this name", per_second=0.1, burst=100)
GUESSES_FROM_AN_ADDRESS = Rate("wrong passwords from here", per_second=0.5, burst=100)

STREAMS_A_CLIENT = Slots(200)
STREAMS_AN_ADDRESS = Slots(1000)

TOKENS = Quota(100, "You have {most} tokens. Revoke some, or sign in with `revoke_others`.")
OPEN_GAMES = Quota(50, "You sit in {most} unfinished games. Finish or leave one.")
MOVES_A_ROUND = Quota(10_000, "A seat has {most} moves a round. Vote to abort this one.")
EVENTS_IN_A_LOBBY = Quota(5_000, "This lobby has had {most} events. Start it, or make another.")
EVENTS_IN_A_GAME = Quota(500_000, "This game has had {most} events. Leave it, and make another.")


@contextmanager
def stream_slot(user_id: int | None, address: str) -> Iterator[None]:
    with STREAMS_A_CLIENT.hold(user_id or address), STREAMS_AN_ADDRESS.hold(address):
        yield
