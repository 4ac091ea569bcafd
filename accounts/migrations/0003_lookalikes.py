from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from accounts import lookalikes


def work_out_skeletons(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """No stored name is made exclusive, so those that look alike can all stay."""
    users = apps.get_model("accounts", "User").objects.using(schema_editor.connection.alias)
    rest = users.only("username").order_by("pk")
    batch = list(rest[:500])
    while batch:
        for user in batch:
            user.skeleton, user.folded_skeleton = lookalikes.skeletons(user.username)
        users.bulk_update(batch, ["skeleton", "folded_skeleton"])
        batch = list(rest.filter(pk__gt=batch[-1].pk)[:500])


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0002_accounts"),
    ]

    operations = [
        migrations.AddField(
            model_name="user",
            name="skeleton",
            field=models.TextField(default="", editable=False),
        ),
        migrations.AddField(
            model_name="user",
            name="folded_skeleton",
            field=models.TextField(default="", editable=False),
        ),
        migrations.AddField(
            model_name="user",
            name="exclusive_name",
            field=models.BooleanField(editable=False, null=True),
        ),
        migrations.AddConstraint(
            model_name="user",
            constraint=models.UniqueConstraint(
                fields=("skeleton", "exclusive_name"), name="one_user_a_skeleton"
            ),
        ),
        migrations.AddConstraint(
            model_name="user",
            constraint=models.UniqueConstraint(
                fields=("folded_skeleton", "exclusive_name"), name="one_user_a_folded_skeleton"
            ),
        ),
        migrations.RunPython(work_out_skeletons, migrations.RunPython.noop),
    ]
