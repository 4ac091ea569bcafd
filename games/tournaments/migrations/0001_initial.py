import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import games.models.games
import games.tournaments.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("games", "0012_onlookers"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Tournament",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=games.models.games.new_game_id,
                        editable=False,
                        max_length=16,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("name", models.CharField(blank=True, max_length=100)),
                (
                    "visibility",
                    models.CharField(
                        choices=[("public", "Public"), ("private", "Private")], max_length=7
                    ),
                ),
                ("invite", models.CharField(blank=True, max_length=40)),
                ("preset", models.CharField(max_length=20)),
                ("options", models.JSONField(default=dict)),
                ("table_size", models.PositiveSmallIntegerField()),
                ("heat_count", models.PositiveSmallIntegerField()),
                ("auto_start_seconds", models.PositiveIntegerField(null=True)),
                (
                    "draw",
                    models.CharField(default=games.tournaments.models.new_draw, max_length=16),
                ),
                ("created_at", models.DateTimeField(db_index=True)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("open", "Open"),
                            ("playing", "Playing"),
                            ("finished", "Finished"),
                            ("cancelled", "Cancelled"),
                        ],
                        default="open",
                        max_length=9,
                    ),
                ),
                ("heat", models.PositiveSmallIntegerField(default=0)),
                ("heat_is_on", models.BooleanField(default=False)),
                ("next_heat_at", models.DateTimeField(null=True)),
                ("abandoned_at", models.DateTimeField(null=True)),
                (
                    "organiser",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Table",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("heat", models.PositiveSmallIntegerField()),
                ("number", models.PositiveSmallIntegerField()),
                ("roll_called", models.PositiveSmallIntegerField(default=0)),
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="games.game",
                    ),
                ),
                (
                    "tournament",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="tables",
                        to="tournaments.tournament",
                    ),
                ),
            ],
            options={
                "ordering": ["heat", "number"],
            },
        ),
        migrations.CreateModel(
            name="Entry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "state",
                    models.CharField(
                        choices=[("in", "In"), ("left", "Left"), ("removed", "Removed")],
                        default="in",
                        max_length=7,
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "tournament",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="entries",
                        to="tournaments.tournament",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "entries",
            },
        ),
        migrations.AddIndex(
            model_name="tournament",
            index=models.Index(
                condition=models.Q(("heat_is_on", True)), fields=["id"], name="heats_on"
            ),
        ),
        migrations.AddIndex(
            model_name="tournament",
            index=models.Index(
                condition=models.Q(("abandoned_at__isnull", False)),
                fields=["abandoned_at"],
                name="awaiting_a_heat",
            ),
        ),
        migrations.AddConstraint(
            model_name="table",
            constraint=models.UniqueConstraint(
                fields=("tournament", "heat", "number"), name="one_table"
            ),
        ),
        migrations.AddConstraint(
            model_name="entry",
            constraint=models.UniqueConstraint(fields=("tournament", "user"), name="one_entry"),
        ),
    ]
