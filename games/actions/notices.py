"""Sending notices, and numbering them for each player."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import timedelta
from typing import Any

from django.db import connection, transaction
from django.db.models import JSONField, Q, QuerySet, Value
from django.dispatch import Signal
from django.utils import timezone

from games.models import Game, Mailbox, Notice, UnsentNotice
from ligretto_site.core.database.locks import try_advisory_lock

KEPT_FOR = timedelta(days=7)
MOST_AT_ONCE = 100

# Both after a commit. The second has `by_user`: each one's new notices.
waiting, delivered = Signal(), Signal()


def send(notices: Sequence[UnsentNotice]) -> None:
    """Queues notices. Call it in the transaction that does what they tell of."""
    if notices:
        UnsentNotice.objects.bulk_create(notices)
        transaction.on_commit(lambda: waiting.send(UnsentNotice), robust=True)


def send_to_many(users: QuerySet[Any], type: str, details: Mapping[str, object]) -> None:
    """Queues a notice for the `user` of each row, in one statement: a move may be waiting."""
    rows = users.values_list(
        "user", Value(type), Value(timezone.now()), Value(details, JSONField())
    )
    select, values = rows.query.get_compiler(connection=connection).as_sql()
    with connection.cursor() as cursor:
        table = UnsentNotice._meta.db_table
        cursor.execute(f"INSERT INTO {table} (user_id, type, at, details) {select}", values)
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
    """The oldest few, unless another process is delivering just now."""
    if not try_advisory_lock("notices"):
        return
    # A large club's news must not hold up the start of somebody's game.
    queue, is_a_clubs = UnsentNotice.objects.order_by("pk"), Q(type__startswith="club_")
    unsent = list(queue.exclude(is_a_clubs)[:MOST_AT_ONCE])
    unsent += queue.filter(is_a_clubs)[: MOST_AT_ONCE - len(unsent)]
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


def tidy_up() -> None:
    Notice.objects.filter(at__lt=timezone.now() - KEPT_FOR).delete()
