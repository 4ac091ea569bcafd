"""How the admin's log names a player and quotes their words, so that both can be erased."""

import re
from collections.abc import Collection

from django.contrib.admin.models import LogEntry
from django.db.models import Q

from accounts.models import User

# A quote this long, with a name and an id, fits the 200 characters of the log's `object_repr`.
LONGEST_QUOTE = 100
GONE = "a deleted account"


def named(user: User, username: str = "") -> str:
    """A player's name and id, for the log. `username` is another name of theirs to show."""
    return f"{GONE if user.deleted else _quote(username or user.username)} (user {user.pk})"


def quoted(words: str, author: User) -> str:
    return named(author) if author.deleted else f"{_quote(words)} by {named(author)}"


def _quote(words: str) -> str:
    """Quotes text, without any quotation mark or character that could reorder the line."""
    plain = "".join(each if each.isprintable() else " " for each in re.sub("[“”]", '"', words))
    short = plain if len(plain) <= LONGEST_QUOTE else f"{plain[: LONGEST_QUOTE - 1]}…"
    return f"“{short}”"


def mark_of(user_ids: Collection[int]) -> str:
    """A pattern that finds where the log names any of these users."""
    return rf"\(user (?:{'|'.join(map(str, user_ids))})\)"


def erase(user_ids: Collection[int]) -> None:
    if not user_ids:
        return
    mark = mark_of(user_ids)
    mention = re.compile(f"(?:“[^”]*” by )?“[^”]*”(?= {mark})")
    entries = LogEntry.objects.filter(Q(object_repr__regex=mark) | Q(change_message__regex=mark))
    for entry in entries:
        entry.object_repr = mention.sub(GONE, entry.object_repr)[:200]
        entry.change_message = mention.sub(GONE, entry.change_message)
        entry.save(update_fields=["object_repr", "change_message"])
