from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0021_pauses"),
    ]

    operations = [
        migrations.CreateModel(
            name="Outage",
            fields=[
                ("began_at", models.DateTimeField(primary_key=True, serialize=False)),
                ("ended_at", models.DateTimeField()),
            ],
        ),
        migrations.AddField(
            model_name="game",
            name="waited_for",
            field=models.TextField(blank=True, db_default="", default=""),
        ),
    ]
