from django.conf import settings
from django.db import migrations, models


def an_id() -> tuple[str, models.BigAutoField]:
    return "id", models.BigAutoField(
        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
    )


class Migration(migrations.Migration):
    dependencies = [("games", "0033_drop_imported_by"), ("clubs", "0004_season_members")]

    operations = [
        migrations.CreateModel(
            name="Result",
            fields=[
                an_id(),
                ("game", models.OneToOneField("games.game", models.PROTECT, related_name="result")),
                ("because", models.CharField(blank=True, max_length=9)),
                ("private", models.BooleanField()),
                ("handicapped", models.BooleanField()),
                (
                    "season",
                    models.ForeignKey(
                        "clubs.season", models.PROTECT, null=True, related_name="results"
                    ),
                ),
                ("struck", models.BooleanField(default=False)),
                (
                    "struck_by",
                    models.ForeignKey(
                        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(
                        fields=["game"], name="voided", condition=models.Q(because="voided")
                    )
                ]
            },
        ),
        migrations.CreateModel(
            name="Place",
            fields=[
                an_id(),
                (
                    "result",
                    models.ForeignKey("games.result", models.CASCADE, related_name="places"),
                ),
                ("seat", models.OneToOneField("games.seat", models.PROTECT, related_name="+")),
                ("place", models.PositiveSmallIntegerField()),
                ("points", models.IntegerField(null=True)),
                (
                    "member",
                    models.ForeignKey(
                        settings.AUTH_USER_MODEL,
                        models.PROTECT,
                        null=True,
                        related_name="+",
                        db_constraint=False,
                    ),
                ),
            ],
        ),
    ]
