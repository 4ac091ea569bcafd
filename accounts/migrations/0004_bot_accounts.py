from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0003_lookalikes"),
    ]

    operations = [
        migrations.AddField(
            model_name="user",
            name="automated",
            field=models.BooleanField(db_default=False, default=False, verbose_name="bot account"),
        ),
    ]
