from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0028_fill_foreign_keys")]

    operations = [
        migrations.DeleteModel(name="Onlooker"),
        migrations.RemoveIndex(model_name="game", name="games_by_club"),
        migrations.RemoveIndex(model_name="game", name="games_by_parent"),
        migrations.RemoveField(model_name="game", name="shared_with"),
        migrations.RemoveField(model_name="game", name="part_of"),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                fields=["club", "created_at"],
                name="games_of_a_club",
                condition=models.Q(club__isnull=False),
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                fields=["tournament"],
                name="games_of_a_tournament",
                condition=models.Q(tournament__isnull=False),
            ),
        ),
    ]
