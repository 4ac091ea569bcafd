import json
from typing import Any

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


def fill_in(apps: Any, _: Any) -> None:
    games = apps.get_model("games", "Game").objects
    for lobby in games.filter(status="lobby").annotate(taken=models.Count("seats")).iterator():
        if lobby.taken >= json.loads(lobby.options)["max_players"]:
            games.filter(pk=lobby.pk).update(has_room=False)
    unfinished = ("lobby", "playing", "scoring")
    for earlier in games.filter(visibility="private", rematch__status__in=unfinished).iterator():
        games.filter(pk=earlier.rematch_id).update(earlier_invites=earlier.invite)


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0008_earned_ratings"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Mailbox",
            fields=[
                ("user_id", models.BigIntegerField(primary_key=True, serialize=False)),
                ("seq", models.PositiveIntegerField()),
            ],
        ),
        migrations.CreateModel(
            name="UnsentNotice",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("user_id", models.BigIntegerField()),
                ("type", models.CharField(max_length=24)),
                ("at", models.DateTimeField()),
                ("details", models.JSONField()),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.AddField(
            model_name="game",
            name="arranged",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="game",
            name="earlier_invites",
            field=models.TextField(blank=True, db_default="", default=""),
        ),
        migrations.AddField(
            model_name="game",
            name="has_room",
            field=models.BooleanField(db_default=True, default=True),
        ),
        migrations.CreateModel(
            name="Notice",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("user_id", models.BigIntegerField()),
                ("type", models.CharField(max_length=24)),
                ("at", models.DateTimeField()),
                ("details", models.JSONField()),
                ("seq", models.PositiveIntegerField()),
            ],
            options={
                "indexes": [models.Index(fields=["at"], name="notices_by_time")],
                "constraints": [
                    models.UniqueConstraint(fields=("user_id", "seq"), name="one_notice_a_seq")
                ],
            },
        ),
        migrations.CreateModel(
            name="Invitation",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="invitations",
                        to="games.game",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="invitations",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
                "constraints": [
                    models.UniqueConstraint(fields=("game", "user"), name="one_invitation")
                ],
            },
        ),
        migrations.CreateModel(
            name="Removal",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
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
                    models.UniqueConstraint(fields=("game", "user"), name="one_removal")
                ],
            },
        ),
        migrations.RunPython(fill_in, migrations.RunPython.noop),
    ]
