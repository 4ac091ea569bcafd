"""The server at a glance, for the admin's first page: only what the viewer could list."""

import math
from datetime import date, timedelta
from typing import Any, NamedTuple

from django import template
from django.db.models import Count, DateField
from django.db.models.functions import Cast
from django.http import HttpRequest
from django.utils import timezone

from games.models import Game
from games.moderation.models import Report
from games.shapes.games import Status
from ligretto_site.core.admin.links import url_for

DAYS = 30
# The chart's sizes, in the units of its viewBox.
DAY_WIDTH, HEIGHT = 18, 120

register = template.Library()


class Bar(NamedTuple):
    day: date
    games: int
    x: int
    height: int


@register.inclusion_tag("admin/moderation/glance.html")
def glance(request: HttpRequest) -> dict[str, Any]:
    figures, chart = [], {}
    if url_for(request, Game):
        for label, statuses in (
            ("Games in play", [Status.PLAYING, Status.SCORING]),
            ("Lobbies", [Status.LOBBY]),
        ):
            url = url_for(request, Game, status__in=",".join(statuses))
            figures.append((label, Game.objects.filter(status__in=statuses).count(), url))
        chart = _games_a_day()
    if url := url_for(request, Report, state="open"):
        figures.append(("Open reports", Report.objects.filter(closed_at=None).count(), url))
    return {"figures": figures, **chart}


def _games_a_day() -> dict[str, Any]:
    midnight = timezone.now().replace(hour=0, minute=0, second=0, microsecond=0)
    since = midnight - timedelta(days=DAYS - 1)
    # A cast, since on SQLite TruncDate calls Python for every row.
    lately = Game.objects.filter(created_at__gte=since, imported_at=None).values(
        day=Cast("created_at", DateField())
    )
    counts = dict(lately.annotate(games=Count("*")).values_list("day", "games"))
    most = max(counts.values(), default=1)
    bars = []
    for number in range(DAYS):
        day = since.date() + timedelta(days=number)
        games = counts.get(day, 0)
        bars.append(Bar(day, games, number * DAY_WIDTH, math.ceil(HEIGHT * games / most)))
    return {"bars": bars, "most": most, "total": sum(counts.values())}
