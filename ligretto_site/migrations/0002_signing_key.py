import secrets
from typing import Any

from django.db import migrations, models


def make_key(apps: Any, schema_editor: Any) -> None:
    """It is made now and not when first needed, so that every backup holds it."""
    keys = apps.get_model("ligretto_site", "SigningKey").objects
    keys.using(schema_editor.connection.alias).create(id=1, private_key=secrets.token_hex(32))


class Migration(migrations.Migration):
    dependencies = [("ligretto_site", "0001_initial")]

    operations = [
        migrations.CreateModel(
            name="SigningKey",
            fields=[
                ("id", models.SmallIntegerField(primary_key=True, serialize=False)),
                ("private_key", models.CharField(max_length=64)),
            ],
            options={"default_permissions": ()},
        ),
        migrations.RunPython(make_key, migrations.RunPython.noop),
    ]
