"""Enforcing `pace_ms`, under the game's lock so that it holds across processes and tokens."""

from datetime import timedelta

import orjson

from games.actions.locking import LockedGame


def note_move(game: LockedGame, seat: int) -> None:
    game.game.moved_at = orjson.dumps({**_moved_at(game), str(seat): game.now.timestamp()}).decode()


def time_to_wait(game: LockedGame, seat: int) -> timedelta:
    since = game.now.timestamp() - _moved_at(game).get(str(seat), 0)
    return timedelta(seconds=max(0, game.rules.pace_ms / 1000 - since))


def _moved_at(game: LockedGame) -> dict[str, float]:
    return dict(orjson.loads(game.game.moved_at or "{}"))
