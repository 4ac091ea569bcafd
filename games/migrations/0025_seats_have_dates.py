from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0024_fill_archive")]

    operations = [
        migrations.AlterField(
            model_name="seat", name="game_created_at", field=models.DateTimeField()
        ),
    ]
