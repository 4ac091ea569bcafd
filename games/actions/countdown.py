"""The wait before a deal, so that nobody is dealt in while not looking."""

from datetime import timedelta

from games.actions.locking import LockedGame
from games.shapes.events import CountdownStoppedEvent, RoundStartingEvent
from ligretto_site.core.json import timestamp


def count_down(game: LockedGame) -> None:
    row = game.game
    row.deal_at = game.now + timedelta(seconds=game.rules.countdown_seconds)
    row.make_due_by(row.deal_at)
    game.set_clock(None)
    game.append(
        RoundStartingEvent(
            **game.stamp(),
            type="round_starting",
            round=row.round_number + 1,
            deal_at=timestamp(row.deal_at),
        )
    )


def stop_counting(game: LockedGame) -> None:
    if game.game.deal_at:
        game.game.deal_at = None
        game.append(CountdownStoppedEvent(**game.stamp(), type="countdown_stopped"))
