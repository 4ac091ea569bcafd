import json
from typing import Any

import django.db.models.deletion
from django.db import migrations, models


def move_plans_to_their_games(apps: Any, schema_editor: Any) -> None:
    Game = apps.get_model("games", "Game")
    for game in Game.objects.filter(status="playing").iterator():
        plans = []
        for seat in game.seats.filter(left=False).exclude(bot="").order_by("number"):
            plan = seat.bot_plan
            if plan is None or plan["round"] != game.round_number:
                plan = {"move": None, "due": 0, "flips": 0, "cards_in_centre": 0}
            fields = [plan[name] for name in ("move", "due", "flips", "cards_in_centre")]
            plans.append([seat.number, seat.bot, *fields])
        if plans:
            Game.objects.filter(pk=game.pk).update(
                bot_plans=json.dumps(plans), bots_due_at=game.last_event_at
            )
    # PostgreSQL alters no table that has checks still to run.
    schema_editor.connection.check_constraints(table_names=["games_game"])


class Migration(migrations.Migration):
    dependencies = [("games", "0003_chat")]

    operations = [
        migrations.AddField(
            model_name="game", name="bot_plans", field=models.TextField(blank=True, default="")
        ),
        migrations.AddField(
            model_name="game", name="bots_due_at", field=models.DateTimeField(null=True)
        ),
        migrations.RunPython(move_plans_to_their_games),
        migrations.RemoveField(model_name="seat", name="bot_plan"),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("bots_due_at__isnull", False)),
                fields=["bots_due_at"],
                name="bots_due",
            ),
        ),
        migrations.CreateModel(
            name="UnratedGame",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="games.game",
                    ),
                ),
            ],
        ),
    ]
