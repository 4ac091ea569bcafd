import hashlib

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models
from django.db.migrations.state import StateApps


def hash_cleared_names(apps: StateApps, schema_editor: object) -> None:
    for user in apps.get_model("accounts", "User").objects.exclude(cleared_names=""):
        digests = (hashlib.sha256(each.encode()).hexdigest() for each in user.cleared_names.split())
        user.cleared_names = " ".join(digests)
        user.save(update_fields=["cleared_names"])


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0006_merged_guests"),
    ]

    operations = [
        migrations.RunPython(hash_cleared_names),
        migrations.CreateModel(
            name="FormerName",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("folded", models.CharField(db_index=True, max_length=64)),
                ("skeleton", models.CharField(db_index=True, max_length=64)),
                ("folded_skeleton", models.CharField(db_index=True, max_length=64)),
                ("signs_in", models.BooleanField()),
                ("until", models.DateTimeField()),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="former_names",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
    ]
