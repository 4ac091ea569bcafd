from typing import Any

from django.db import migrations, models


def fill(apps: Any, _schema_editor: Any) -> None:
    named = apps.get_model("tournaments", "Tournament").objects.exclude(name="")
    named.update(named_by=models.F("organiser"))


class Migration(migrations.Migration):
    dependencies = [
        ("tournaments", "0007_drop_paths"),
    ]

    operations = [
        migrations.AddField(
            model_name="tournament",
            name="named_by",
            field=models.BigIntegerField(db_index=True, null=True),
        ),
        migrations.AlterField(
            model_name="entry",
            name="state",
            field=models.CharField(
                choices=[
                    ("in", "In"),
                    ("left", "Left"),
                    ("removed", "Removed"),
                    ("barred", "Barred"),
                    ("ousted", "Ousted"),
                ],
                default="in",
                max_length=7,
            ),
        ),
        migrations.RunPython(fill),
    ]
