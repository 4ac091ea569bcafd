"""Voiding ratings, from a game's page or a player's."""

from collections.abc import Callable, Iterable
from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse

from games.actions.rebuilding import finish_voiding, void
from games.models import RatedGame
from ligretto_site.core.admin.pages import QuickAdmin

NOTE = "Every rating becomes what it would be without them. This cannot be undone."


def ask_then_void(
    page: QuickAdmin,
    request: HttpRequest,
    question: str,
    rows: Iterable[Any],
    games_of: Callable[[Any], QuerySet[RatedGame]],
) -> HttpResponse | None:
    if asking := page.ask_first(request, question, rows, NOTE):
        return asking
    counts = {row.pk: games_of(row).filter(voided=False).count() for row in rows}

    def act(row: Any) -> bool:
        void(games_of(row))
        return counts[row.pk] > 0

    def done(row: Any) -> str:
        count = counts[row.pk]
        return f"Voided the rating of {count} game{'s' * (count != 1)}."

    page.do_each(request, rows, act, done)
    finish_voiding()
    return None
