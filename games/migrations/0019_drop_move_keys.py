import django.contrib.postgres.indexes
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0018_fill_move_columns")]

    operations = [
        migrations.RemoveField(model_name="event", name="asked"),
        migrations.RemoveField(model_name="event", name="key"),
        migrations.AddIndex(
            model_name="event",
            index=django.contrib.postgres.indexes.BrinIndex(fields=["at"], name="events_by_date"),
        ),
        migrations.AddConstraint(
            model_name="event",
            constraint=models.UniqueConstraint(
                condition=models.Q(("key_hash__isnull", False)),
                fields=("key_hash",),
                name="one_move_a_key",
            ),
        ),
    ]
