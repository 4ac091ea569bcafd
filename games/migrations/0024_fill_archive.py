"""Earlier games and their seats get what the archive's lists and statistics read."""

from typing import Any

from django.db import migrations
from django.db.models import Count, Exists, F, OuterRef, Q, Subquery
from django.db.models.functions import Coalesce

FOR_ITS_PLAYER, FOR_ANYONE = 1, 2


def fill(apps: Any, _schema_editor: Any) -> None:
    games, seats, events, races = (
        apps.get_model("games", name).objects for name in ("Game", "Seat", "Event", "Race")
    )
    over = games.filter(status__in=("finished", "cancelled"))
    ending = events.filter(game=OuterRef("pk"), type="game_ended").order_by("-seq")
    over.update(ended_at=Coalesce(Subquery(ending.values("at")[:1]), F("last_event_at")))
    games.update(seat_count=_count(seats.filter(game=OuterRef("pk"))))

    its_game = games.filter(pk=OuterRef("game"))
    seats.update(
        game_created_at=Subquery(its_game.values("created_at")),
        game_is_over=Exists(over.filter(pk=OuterRef("game"))),
        races_won=_count(races.filter(game=OuterRef("game"), winner=OuterRef("number"))),
        races_lost=_count(races.filter(game=OuterRef("game"), loser=OuterRef("number"))),
    )
    laid_a_card = seats.filter(game=OuterRef("pk"), cards_played__gt=0)
    played = games.filter(
        Exists(laid_a_card[1:]), status="finished", set_deals=False, imported_at=None
    )
    for_anyone = Q(visibility="public", handicapped=False)
    seats.filter(game__in=played.filter(for_anyone)).update(counts=FOR_ANYONE)
    seats.filter(game__in=played.exclude(for_anyone)).update(counts=FOR_ITS_PLAYER)


def _count(rows: Any) -> Coalesce:
    return Coalesce(Subquery(rows.order_by().values("game").annotate(n=Count("*")).values("n")), 0)


class Migration(migrations.Migration):
    dependencies = [("games", "0023_archive")]

    operations = [
        migrations.RunPython(fill),
    ]
