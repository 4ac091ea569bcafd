"""Paths such as `/clubs/{id}` become foreign keys. A club that was deleted gets its row back."""

from typing import Any

from django.db import migrations
from django.db.models.functions import Substr


def fill(apps: Any, _schema_editor: Any) -> None:
    Club, Game = apps.get_model("clubs", "Club"), apps.get_model("games", "Game")
    for model, column in (
        (Game, "shared_with"),
        (apps.get_model("tournaments", "Tournament"), "shared_with"),
        (apps.get_model("moderation", "Report"), "about"),
    ):
        rows, club_id = model.objects.exclude(**{column: ""}), Substr(column, len("/clubs/") + 1)
        clubs = [
            Club(pk=pk, deleted=True, invite="", preset="tabletop")
            for pk in rows.values_list(club_id, flat=True).distinct()
        ]
        Club.objects.bulk_create(clubs, ignore_conflicts=True)
        rows.update(club=club_id)
    Game.objects.exclude(part_of="").update(tournament=Substr("part_of", len("/tournaments/") + 1))


class Migration(migrations.Migration):
    dependencies = [("games", "0027_foreign_keys"), ("moderation", "0005_club_key")]

    operations = [migrations.RunPython(fill)]
