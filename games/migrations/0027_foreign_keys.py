from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0026_clubs_games"), ("tournaments", "0006_club_key")]

    operations = [
        migrations.AddField(
            model_name="game",
            name="club",
            field=models.ForeignKey(
                "clubs.club", models.PROTECT, null=True, related_name="games", db_index=False
            ),
        ),
        migrations.AddField(
            model_name="game",
            name="tournament",
            field=models.ForeignKey(
                "tournaments.tournament",
                models.PROTECT,
                null=True,
                related_name="games",
                db_index=False,
            ),
        ),
    ]
