import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0009_finding_a_game"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Race",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seq", models.PositiveIntegerField()),
                ("winner", models.PositiveSmallIntegerField()),
                ("loser", models.PositiveSmallIntegerField()),
                ("card", models.CharField(max_length=3)),
                ("pile", models.PositiveSmallIntegerField()),
                ("margin_ms", models.PositiveIntegerField()),
            ],
        ),
        migrations.RemoveConstraint(
            model_name="seat",
            name="a_user_or_a_bot",
        ),
        migrations.AddField(
            model_name="event",
            name="waited",
            field=models.IntegerField(null=True),
        ),
        migrations.AddField(
            model_name="game",
            name="imported_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="game",
            name="imported_by",
            field=models.BigIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="seat",
            name="claimed_name",
            field=models.CharField(blank=True, db_default="", default="", max_length=100),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("imported_at__isnull", False)),
                fields=["imported_at"],
                name="imports",
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("bot", ""), ("user__isnull", False)),
                    models.Q(
                        ("user__isnull", True),
                        models.Q(("bot", ""), ("claimed_name", ""), _negated=True),
                    ),
                    _connector="OR",
                ),
                name="a_user_a_bot_or_a_name",
            ),
        ),
        migrations.AddField(
            model_name="race",
            name="game",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="races",
                to="games.game",
            ),
        ),
        migrations.AddConstraint(
            model_name="race",
            constraint=models.UniqueConstraint(
                fields=("game", "seq", "loser", "card"), name="one_race"
            ),
        ),
    ]
