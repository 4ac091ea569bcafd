"""Blocks, which keep two players apart."""

from collections.abc import Collection

from django.db import transaction

from accounts import limits, signals
from accounts.models import Block, User
from accounts.problems import Blocked
from ligretto_site.core.database.compiled import Compiled
from ligretto_site.core.database.locks import try_lock_users
from ligretto_site.core.problems import invalid

_between = Compiled(
    lambda users, others: (
        Block.objects.filter(user__among=users)
        .filter(blocked__among=others)
        .values_list("user", "blocked")
    )
)


@transaction.atomic
def block(user: User, username: str) -> None:
    if (blocked := User.objects.named(username)) == user:
        raise invalid("username", "Name a player other than yourself.", "yourself")
    limits.BLOCKS.check(Block.objects.filter(user=user).exclude(blocked=blocked).count())
    try_lock_users([blocked.pk])  # a guest who is being merged must take this block along
    Block.objects.get_or_create(user=user, blocked=User.objects.named(username))
    signals.blocked.send(User, user_id=user.pk, blocked_id=blocked.pk)


def unblock(user: User, username: str) -> None:
    Block.objects.filter(user=user, blocked=User.objects.named(username)).delete()


def check_not_blocked(user_id: int, by: int) -> None:
    if Block.objects.filter(user=by, blocked=user_id).exists():
        raise Blocked


def between(user_ids: Collection[int]) -> set[frozenset[int]]:
    """Returns the pairs of these users in which one blocks the other."""
    distinct = list(set(user_ids))
    return set(map(frozenset, _between(distinct, distinct))) if len(distinct) > 1 else set()


def pass_on(guest: User, account: User) -> None:
    """Copies a guest's blocks, both ways, to the account, so signing in does not escape a block."""
    pairs = [
        *((account.pk, each.blocked_id) for each in Block.objects.filter(user=guest)),
        *((each.user_id, account.pk) for each in Block.objects.filter(blocked=guest)),
    ]
    Block.objects.bulk_create(
        [Block(user_id=user, blocked_id=blocked) for user, blocked in pairs if user != blocked],
        ignore_conflicts=True,
    )
