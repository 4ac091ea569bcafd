import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import games.models.games


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("games", "0011_bot_accounts"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Seek",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=games.models.games.new_game_id,
                        max_length=16,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("preset", models.CharField(max_length=20)),
                ("players", models.PositiveSmallIntegerField()),
                ("rated", models.BooleanField()),
                ("automated", models.BooleanField(default=False)),
                ("rating", models.FloatField()),
                ("created_at", models.DateTimeField()),
                ("bots_at", models.DateTimeField(null=True)),
                ("expires_at", models.DateTimeField()),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("waiting", "Waiting"),
                            ("matched", "Matched"),
                            ("cancelled", "Cancelled"),
                            ("expired", "Expired"),
                        ],
                        default="waiting",
                        max_length=9,
                    ),
                ),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="games.game",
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
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("status", "waiting")),
                        fields=("user",),
                        name="one_waiting_seek",
                    )
                ],
            },
        ),
    ]
