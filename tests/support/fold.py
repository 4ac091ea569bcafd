"""A game plus its events, as `ligretto bot` and the arena work it out."""

from copy import deepcopy

from games.bot_kit.following import apply


def fold(game, events):
    game = deepcopy(game)
    for event in deepcopy(events):
        assert event["seq"] == game["seq"] + 1
        apply(game, event)
    return game
