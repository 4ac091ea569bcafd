from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0030_notice_queues")]

    operations = [
        migrations.CreateModel(
            name="ImportHolder",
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
                        "games.game", models.CASCADE, related_name="holders", db_index=False
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
                "constraints": [
                    models.UniqueConstraint(fields=("game", "user"), name="one_holder")
                ],
            },
        ),
        migrations.AddField(
            model_name="game",
            name="original",
            field=models.ForeignKey(
                "games.game", models.PROTECT, null=True, related_name="copies", db_index=False
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                fields=["original"], name="copies", condition=models.Q(original__isnull=False)
            ),
        ),
    ]
