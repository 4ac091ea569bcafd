"""Queues for the request thread pool, so that no client or route can fill it."""

from collections.abc import Callable, Hashable
from typing import TypeVar

from django.conf import settings

from ligretto_site.core import threads
from ligretto_site.core.addresses import client_address
from ligretto_site.core.queues import Queues
from ligretto_site.core.quotas import Quota, Slots

T = TypeVar("T")

QUEUE_SECONDS = 60
# A waiting request takes one slot, and one more for each this many bytes of its body.
BYTES_A_SLOT = 16 * 1024

WAITING = Slots(Quota(2000, "Too many requests from your address are waiting already.", 5))
# The pause between one client's requests leaves time for moves while that client floods.
_by_client = Queues(QUEUE_SECONDS, longest_rest=0.05)
_by_route = Queues(QUEUE_SECONDS, width=2)
_by_row = Queues(settings.LOCK_SECONDS)


async def run_for_route(route: Hashable, function: Callable[[], T], size: int = 0) -> T:
    """Runs `function` in the pool. A route runs one call at a time per address, and two in all."""
    address = client_address.get()
    with WAITING.hold(address, 1 + size // BYTES_A_SLOT):
        async with _by_client.turn((address, route)), _by_route.turn(route):
            return await threads.requests.run(function)


async def run_for_row(row: Hashable, function: Callable[[], T]) -> T:
    """Runs `function` in the pool, one at a time per row, so a stuck row holds only one thread."""
    async with _by_row.turn(row):
        return await threads.requests.run(function)
