"""A live list of games, and the frames that keep a client's copy up to date."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import orjson

from games import queries
from games.models import Game


class Listed(NamedTuple):
    version: object
    summary: str


# Games by id, newest first. A listing is replaced, never changed in place.
Listing = dict[str, Listed]


def listing_of(versions: Mapping[str, object], known: Listing) -> Listing:
    """Builds a listing, reading in full only the games whose version differs from `known`."""
    changed = [pk for pk, now in versions.items() if pk not in known or known[pk].version != now]
    listing = known | {
        game.pk: Listed(versions[game.pk], orjson.dumps(queries.summary_view(game, None)).decode())
        for game in queries.for_summaries(Game.objects.filter(pk__in=changed))
    }
    return {pk: listing[pk] for pk in versions}


def frames_between(was: Listing | None, now: Listing) -> list[dict[str, Any]]:
    if was is None:
        games = [orjson.Fragment(each.summary) for each in now.values()]
        return [{"type": "snapshot", "games": games}]
    return [
        *({"type": "game_unlisted", "id": pk} for pk in was.keys() - now.keys()),
        *(
            {"type": "game_listed", "game": orjson.Fragment(each.summary)}
            for pk, each in reversed(now.items())
            if pk not in was or was[pk].summary != each.summary
        ),
    ]
