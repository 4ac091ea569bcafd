from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0005_history_indexes"),
    ]

    operations = [
        migrations.AddField(
            model_name="seat",
            name="former_user",
            field=models.BigIntegerField(null=True),
        ),
    ]
