"""Sending notices, and numbering them for each player."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import timedelta
from typing import Any

from django.db import connection, transaction
from django.db.models import JSONField, QuerySet, Value
from django.dispatch import Signal
from django.utils import timezone

from games.models import Game, Mailbox, Notice, UnsentNotice
from ligretto_site.core.database.locks import end_if_idle_for, try_advisory_lock

KEPT_FOR = timedelta(days=7)
MOST_AT_ONCE = 100
# A process that freezes while it delivers keeps the others from delivering for this long at most.
FROZEN_SECONDS = 1
_last_queue = ""

# Both signals are sent after a commit. `delivered` has `by_user`: each user's new notices.
waiting, delivered = Signal(), Signal()


def send(notices: Sequence[UnsentNotice]) -> None:
    """Queues notices. Call it in the transaction that makes the change that they report."""
    if notices:
        UnsentNotice.objects.bulk_create(notices)
        transaction.on_commit(lambda: waiting.send(UnsentNotice), robust=True)


def send_to_many(
    users: QuerySet[Any], type: str, details: Mapping[str, object], queue: str
) -> None:
    """Queues a notice for the `user` of each row, in one statement: a move may be waiting."""
    columns = Value(type), Value(timezone.now()), Value(details, JSONField()), Value(queue)
    rows = users.values_list("user", *columns)
    select, values = rows.query.get_compiler(connection=connection).as_sql()
    with connection.cursor() as cursor:
        table = UnsentNotice._meta.db_table
        cursor.execute(f"INSERT INTO {table} (user_id, type, at, details, queue) {select}", values)
    transaction.on_commit(lambda: waiting.send(UnsentNotice), robust=True)


def send_to(user_ids: Iterable[int | None], type: str, **details: object) -> None:
    now = timezone.now()
    send(
        [
            UnsentNotice(user_id=each, type=type, at=now, details=details)
            for each in user_ids
            if each
        ]
    )


def about(game: Game) -> dict[str, str]:
    """The fields of a notice that say which game it is about."""
    return {"game": game.id} | ({"tournament": game.tournament_id} if game.tournament_id else {})


@transaction.atomic
def deliver() -> None:
    """Delivers the next few notices, unless another process is delivering just now."""
    end_if_idle_for(FROZEN_SECONDS)
    if not try_advisory_lock("notices"):
        return
    unsent = _next_in_turn()
    mailboxes = Mailbox.objects.filter(pk__in={each.user_id for each in unsent})
    latest = defaultdict(int, mailboxes.values_list("pk", "seq"))
    by_user: dict[int, list[Notice]] = defaultdict(list)
    for each in unsent:
        latest[each.user_id] += 1
        by_user[each.user_id].append(
            Notice(
                user_id=each.user_id,
                seq=latest[each.user_id],
                type=each.type,
                at=each.at,
                details=each.details,
            )
        )
    Notice.objects.bulk_create(notice for theirs in by_user.values() for notice in theirs)
    Mailbox.objects.bulk_create(
        [Mailbox(user_id=user_id, seq=seq) for user_id, seq in latest.items()],
        update_conflicts=True,
        unique_fields=["user_id"],
        update_fields=["seq"],
    )
    UnsentNotice.objects.filter(pk__in=[each.pk for each in unsent]).delete()
    transaction.on_commit(lambda: delivered.send(Notice, by_user=by_user), robust=True)


def _next_in_turn() -> list[UnsentNotice]:
    """Returns the next batch to deliver: players' own notices first, then clubs' queues in turn."""
    global _last_queue
    in_order = UnsentNotice.objects.order_by("queue", "pk")
    unsent = list(in_order.filter(queue="")[:MOST_AT_ONCE])
    room = MOST_AT_ONCE - len(unsent)
    further = list(in_order.filter(queue__gt=_last_queue)[:room])
    if _last_queue and len(further) < room:
        further += in_order.filter(queue__gt="", queue__lte=_last_queue)[: room - len(further)]
    _last_queue = further[-1].queue if further else _last_queue
    return unsent + further


def tidy_up() -> None:
    Notice.objects.filter(at__lt=timezone.now() - KEPT_FOR).delete()
