"""The WebSocket for a player's notices. Each player is a topic."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime
from typing import Any

from django.dispatch import receiver
from django.utils import timezone

from games.actions.notices import delivered
from games.models import Notice
from games.queries import notices
from games.stream.following import TopicStream
from games.stream.handshake import AfterQuery, Caller
from ligretto_site.core import threads
from ligretto_site.core.errors import report
from ligretto_site.core.problems import Unauthenticated, invalid
from ligretto_site.realtime.feed import Feed
from ligretto_site.realtime.hub import PAGE, Events, Topics


def _latest_seqs(topics: Collection[str]) -> dict[str, int]:
    latest = notices.latest_seqs([int(topic) for topic in topics])
    return {str(user_id): seq for user_id, seq in latest.items()}


def _between(topic: str, after: int, through: int) -> Events:
    return notices.between(int(topic), after, through, PAGE)


players = Topics("player", _latest_seqs, _between)


@receiver(delivered)
def _announce(by_user: Mapping[int, list[Notice]], **_: Any) -> None:
    players.announce(
        {str(user): list(map(notices.notice_json, new)) for user, new in by_user.items()}
    )


@contextmanager
def following(user_id: int) -> Iterator[Feed]:
    with players.hub.following(str(user_id)) as feed:
        try:
            yield feed
        finally:
            feed.notes["heard_at"] = timezone.now()


def last_heard(user_id: int) -> datetime | None:
    """Returns when a user last followed their notices in this process, or None if not lately."""
    feed = players.hub.feed_of(str(user_id))
    if feed is None:
        return None
    return timezone.now() if feed.followers else feed.notes.get("heard_at")


def _admit(caller: Caller) -> tuple[int, int]:
    """Returns the caller's user id and starting cursor. Raises with no token or a bad `after`."""
    if caller.user_id is None:
        raise Unauthenticated
    latest = notices.latest_seq(caller.user_id)
    cursor = caller.query.get("after", latest)
    if cursor > latest:
        raise invalid("after", f"Your latest notice is {latest}. Read your games afresh.")
    return caller.user_id, cursor


class PlayerStream(TopicStream):
    expected = AfterQuery
    has_gaps = True

    async def connect(self) -> None:
        if (admission := await self.let_in(_admit)) is None:
            return
        self.user_id, cursor = admission
        self.feed = self.until_closed.enter_context(following(self.user_id))
        if "after" not in self.caller.query:
            await self.send_frame({"type": "heartbeat", "seq": cursor})
        self.keep_sending(self._follow(cursor))

    async def _follow(self, cursor: int) -> None:
        try:
            self.feed.learn_of(await threads.requests.run(notices.latest_seq, self.user_id))
        except Exception as error:  # the next periodic recheck will find the seq instead
            report(error)
        await self.follow(players.hub, str(self.user_id), cursor)
