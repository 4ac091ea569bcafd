"""A long poll. One that is up to date waits on the game's feed, and is answered from it."""

import asyncio

from games import queries
from games.play.attendance import register
from games.queries import Viewer
from games.stream.topics import MAY_SHUT_OUT, games
from ligretto_site.core import limits, threads
from ligretto_site.core.jobs import HOUR
from ligretto_site.realtime.feed import Feed, Frame


async def wait_for_events(
    game_id: str, viewer: Viewer, address: str, after: int, seconds: float
) -> tuple[list[Frame], int] | None:
    """Waits for events. Returns them and the latest seq, or None if the database must be read."""
    with games.hub.following(game_id) as feed:
        if after > feed.seq or not _is_admitted(feed, viewer):
            access = await threads.requests.run(queries.access_to, game_id, viewer)
            feed.learn_of(access.seq)
            feed.notes["is_public"] = not access.is_private
            if access.is_private and access.has_seat:
                feed.notes[viewer.user_id] = access.seq
        if viewer.user_id:
            # A long quiet time is safe: following the game tells us if a socket comes and goes.
            register.heard_from(game_id, viewer.user_id, quiet_for=HOUR)

        was_behind = feed.seq > after
        if not was_behind:
            with limits.stream_slot(viewer.user_id, address):
                await games.hub.long_poll(feed, after, seconds)
                await _take_a_turn(feed)

        frames = feed.recent_after(after)
        # Events broadcast before this poll may hold a name or a text that has since been erased.
        is_fresh = not was_behind or all(frame.type == "move" for frame in frames)
        is_whole = after + len(frames) >= feed.seq
        if any(frame.type == "message" for frame in frames):
            return None  # who may read a message depends on the viewer
        return (frames, feed.seq) if is_fresh and is_whole and _is_admitted(feed, viewer) else None


async def _take_a_turn(feed: Feed) -> None:
    """Lets woken polls go one at a time, so another table's move does not wait behind them all."""
    async with feed.notes.setdefault("turns", asyncio.Lock()):
        await asyncio.sleep(0)


def _is_admitted(feed: Feed, viewer: Viewer) -> bool:
    """Whether the feed's cached notes admit the viewer. A seat still counts if nobody has left.

    An invite can be replaced with no event in this game, so it is checked at every poll.
    """
    if feed.notes.get("is_public"):
        return True
    if (seated_at := feed.notes.get(viewer.user_id)) is None:
        return False
    since = feed.recent_after(seated_at)
    if seated_at + len(since) < feed.seq or any(each.type in MAY_SHUT_OUT for each in since):
        return False
    feed.notes[viewer.user_id] = feed.seq
    return True
