from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0010_races_and_imports"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="moved_at",
            field=models.TextField(blank=True, db_default="", default=""),
        ),
        migrations.AddField(
            model_name="seat",
            name="claimed_automated",
            field=models.BooleanField(db_default=False, default=False),
        ),
    ]
