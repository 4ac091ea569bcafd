import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0006_accounts"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Attendance",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("user_id", models.BigIntegerField()),
                ("sockets", models.PositiveIntegerField()),
                ("round_trip_ms", models.PositiveIntegerField(null=True)),
                ("changed_at", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="Process",
            fields=[
                ("id", models.CharField(max_length=16, primary_key=True, serialize=False)),
                ("seen_at", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="RatingChange",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seat", models.PositiveSmallIntegerField()),
                ("before", models.FloatField()),
                ("after", models.FloatField()),
            ],
        ),
        migrations.AddField(
            model_name="game",
            name="casual",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="game",
            name="deal_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="ratedgame",
            name="ended_at",
            field=models.DateTimeField(default=django.utils.timezone.now),
            preserve_default=False,
        ),
        migrations.AddField(
            model_name="ratedgame",
            name="voided",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="rating",
            name="opponents",
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name="rating",
            name="provisional",
            field=models.BooleanField(db_default=True, default=True),
        ),
        migrations.AddField(
            model_name="rating",
            name="since",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="seat",
            name="registered",
            field=models.BooleanField(default=False),
        ),
        migrations.AddIndex(
            model_name="rating",
            index=models.Index(
                condition=models.Q(("provisional", False)),
                fields=["-rating", "user"],
                name="established",
            ),
        ),
        migrations.AddField(
            model_name="attendance",
            name="game",
            field=models.ForeignKey(
                db_constraint=False,
                db_index=False,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="+",
                to="games.game",
            ),
        ),
        migrations.AddField(
            model_name="attendance",
            name="process",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.process"
            ),
        ),
        migrations.AddField(
            model_name="ratingchange",
            name="rated_game",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="changes",
                to="games.ratedgame",
            ),
        ),
        migrations.AddField(
            model_name="ratingchange",
            name="user",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddConstraint(
            model_name="attendance",
            constraint=models.UniqueConstraint(
                fields=("game", "user_id", "process"), name="one_attendance"
            ),
        ),
        migrations.AddConstraint(
            model_name="ratingchange",
            constraint=models.UniqueConstraint(fields=("user", "rated_game"), name="one_change"),
        ),
    ]
