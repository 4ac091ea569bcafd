from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0004_bot_accounts"),
    ]

    operations = [
        migrations.AddField(
            model_name="user",
            name="cleared_names",
            field=models.TextField(db_default="", default="", editable=False),
        ),
    ]
