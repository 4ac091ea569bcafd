import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0022_absence"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="DeletedImport",
            fields=[
                ("id", models.CharField(max_length=16, primary_key=True, serialize=False)),
            ],
        ),
        migrations.AddField(
            model_name="game",
            name="ended_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="game",
            name="seat_count",
            field=models.PositiveSmallIntegerField(db_default=0, default=0),
        ),
        migrations.AddField(
            model_name="game",
            name="signed_here",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="seat",
            name="counts",
            field=models.PositiveSmallIntegerField(
                choices=[(0, "For Nobody"), (1, "For Its Player"), (2, "For Anyone")],
                db_default=0,
                default=0,
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="game_created_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="seat",
            name="game_is_over",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="seat",
            name="races_lost",
            field=models.PositiveIntegerField(db_default=0, default=0),
        ),
        migrations.AddField(
            model_name="seat",
            name="races_won",
            field=models.PositiveIntegerField(db_default=0, default=0),
        ),
        migrations.AlterField(
            model_name="seat",
            name="user",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="seats",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(fields=["preset", "created_at"], name="games_by_preset"),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(fields=["seat_count", "created_at"], name="games_by_size"),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(fields=["visibility", "created_at"], name="games_by_visibility"),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("part_of__gt", "")), fields=["part_of"], name="games_by_parent"
            ),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(fields=["user", "game_created_at"], name="seats_by_date"),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(
                condition=models.Q(("won", True)), fields=["user", "game_created_at"], name="wins"
            ),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(
                condition=models.Q(("game_is_over", False)), fields=["user"], name="open_seats"
            ),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(
                fields=[
                    "user",
                    "counts",
                    "won",
                    "rounds_played",
                    "total",
                    "calls",
                    "cards_played",
                    "seconds_played",
                    "races_won",
                    "races_lost",
                ],
                name="figures",
            ),
        ),
    ]
