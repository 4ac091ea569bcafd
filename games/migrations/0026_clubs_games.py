from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0025_seats_have_dates"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="shared_with",
            field=models.CharField(blank=True, db_default="", default="", max_length=40),
        ),
        migrations.AlterField(
            model_name="onlooker",
            name="part_of",
            field=models.CharField(db_index=True, max_length=40),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("shared_with__gt", "")),
                fields=["shared_with", "created_at"],
                name="games_by_club",
            ),
        ),
    ]
