"""Limits on play, well above any real game, as docs/errors-and-limits.md states them."""

from ligretto_site.core.quotas import Quota, Slots
from ligretto_site.core.rates import Rate

MOVES = Rate("moves", per_second=30, burst=60)  # a seat
MESSAGES = Rate("messages", per_second=1, burst=20)  # a user
NEW_GAMES = Rate("new games", per_second=0.2, burst=30)  # a user
INVITATIONS = Rate("invitations", per_second=0.1, burst=60)  # a host
INVITATIONS_TO_ONE = Rate("invitations to that player", per_second=1 / 300, burst=5)  # a host
# Since guests are free, a limit for each host would not be enough.
INVITATIONS_RECEIVED = Rate("invitations for that player", per_second=1 / 60, burst=30)
IMPORTS = Rate("imports", per_second=0.1, burst=40)  # an address
IMPORTED_EVENTS = Rate("imported events", per_second=5, burst=100_000)  # an address

OPEN_GAMES = Quota(50, "You sit in {most} unfinished games. Finish or leave one.", name="games")
BOTS = Quota(
    55, "Your unfinished games have {most} bots. Finish or leave one of them.", name="games"
)
MOVES_A_ROUND = Quota(10_000, "A seat has {most} moves a round. Vote to abort this one.")
EVENTS_IN_A_LOBBY = Quota(5_000, "This lobby has had {most} events. Start it, or make another.")
EVENTS_IN_A_GAME = Quota(500_000, "This game has had {most} events. Leave it, and make another.")

EXPORTS = Slots(Quota(2, "{most} exports to your address are under way. Wait for one to end.", 5))
