"""Reading a player's notices."""

from collections.abc import Collection
from typing import cast

from games.models import Mailbox, Notice, UnsentNotice
from games.shapes import notices as shapes
from ligretto_site.core.database.compiled import Compiled
from ligretto_site.core.json import timestamp

_unsent = Compiled(lambda: UnsentNotice.objects.values_list("pk")[:1])
_unsent_for = Compiled(lambda user: UnsentNotice.objects.filter(user_id=user).values_list("pk")[:1])


def notice_json(notice: Notice) -> shapes.Notice:
    stamp = {"seq": notice.seq, "type": notice.type, "at": timestamp(notice.at)}
    return cast(shapes.Notice, stamp | notice.details)


def latest_seqs(user_ids: Collection[int]) -> dict[int, int]:
    return dict(Mailbox.objects.filter(pk__in=user_ids).values_list("pk", "seq"))


def latest_seq(user_id: int) -> int:
    return latest_seqs([user_id]).get(user_id, 0)


def between(user_id: int, after: int, through: int, most: int) -> list[shapes.Notice]:
    kept = Notice.objects.filter(user_id=user_id, seq__gt=after, seq__lte=through)
    return [notice_json(notice) for notice in kept.order_by("seq")[:most]]


def any_unsent(user_id: int | None = None) -> bool:
    return bool(_unsent_for(user_id) if user_id else _unsent())
