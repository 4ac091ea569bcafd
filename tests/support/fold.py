"""A game plus its events, as the Python kit works it out."""

from ligretto_client import apply_event


def fold(game, events):
    for event in events:
        assert event["seq"] == game["seq"] + 1
        game = apply_event(game, event)
    return game
