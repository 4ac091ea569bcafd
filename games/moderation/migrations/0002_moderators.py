"""A migration runs once, so the group is the operator's to edit or delete afterwards."""

from typing import Any

from django.apps import apps as installed
from django.contrib.auth.management import create_permissions
from django.db import migrations

PERMISSIONS = {
    "accounts": ["view_user", "change_user"],
    "games": [
        *("view_game", "change_game", "view_message", "change_message"),
        *("view_round", "view_moveevent"),
    ],
    "moderation": ["view_report", "change_report", "view_staffaction"],
}


def make_group(apps: Any, _: Any) -> None:
    group, is_new = apps.get_model("auth", "Group").objects.get_or_create(name="Moderators")
    if not is_new:
        return
    permissions = apps.get_model("auth", "Permission").objects
    for label, names in PERMISSIONS.items():
        # Django makes them only after the last migration.
        create_permissions(installed.get_app_config(label), apps=apps, verbosity=0)
        group.permissions.add(
            *permissions.filter(content_type__app_label=label, codename__in=names)
        )


class Migration(migrations.Migration):
    dependencies = [
        ("moderation", "0001_initial"),
        ("accounts", "0002_accounts"),
        ("auth", "0012_alter_user_first_name_max_length"),
        ("contenttypes", "0002_remove_content_type_name"),
    ]

    operations = [migrations.RunPython(make_group, migrations.RunPython.noop)]
