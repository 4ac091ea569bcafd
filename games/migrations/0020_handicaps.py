from django.db import migrations, models
from django.db.migrations.state import StateApps


def name_presets(apps: StateApps, schema_editor: object) -> None:
    games = apps.get_model("games", "Game").objects
    games.filter(options__regex=r'"manual_reveal": ?true').update(preset="online")


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0019_drop_move_keys"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="handicapped",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="game",
            name="preset",
            field=models.CharField(db_default="tabletop", default="tabletop", max_length=20),
        ),
        migrations.AddField(
            model_name="round",
            name="stack_sizes",
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name="seat",
            name="stack_size",
            field=models.PositiveSmallIntegerField(db_default=10, default=10),
        ),
        migrations.RunPython(name_presets, migrations.RunPython.noop),
    ]
