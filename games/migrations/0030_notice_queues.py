from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0029_drop_paths"),
    ]

    operations = [
        migrations.AddField(
            model_name="unsentnotice",
            name="queue",
            field=models.CharField(blank=True, db_default="", default="", max_length=16),
        ),
        migrations.AddIndex(
            model_name="unsentnotice",
            index=models.Index(fields=["queue", "id"], name="notices_by_queue"),
        ),
    ]
