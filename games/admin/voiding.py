"""Voiding games, from a game's page or a player's."""

from collections.abc import Callable, Iterable
from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest

from games.actions.rebuilding import finish_voiding
from games.actions.settling import void, voidable
from games.models import Game
from ligretto_site.core.admin.pages import QuickAdmin

NOTE = (
    "They then count in no rating, profile, head to head or club's table, and every rating becomes "
    "what it would be without them. This cannot be undone."
)


def ask_then_void(
    page: QuickAdmin,
    request: HttpRequest,
    question: str,
    rows: Iterable[Any],
    games_of: Callable[[Any], QuerySet[Game]],
) -> None:
    page.ask_first(request, question, rows, NOTE)
    counts = {row.pk: voidable(games_of(row)).count() for row in rows}

    def act(row: Any) -> bool:
        return void(games_of(row)) > 0

    def done(row: Any) -> str:
        count = counts[row.pk]
        return f"Voided {count} game{'s' * (count != 1)}."

    page.do_each(request, rows, act, done)
    finish_voiding()
