"""Each game is a topic, on which its committed events are broadcast."""

from typing import Any

from django.dispatch import receiver

from games import queries
from games.actions.locking import News
from games.actions.signals import committed
from ligretto_site.realtime.hub import Topics

games = Topics("game", queries.latest_seqs, queries.events_between)

# After an event of one of these types, a viewer may have lost access to a private game.
MAY_SHUT_OUT = ("player_left", "invitation_closed")


@receiver(committed)
def _announce(news: News, **_: Any) -> None:
    games.announce({game.id: events for game, events in news})
