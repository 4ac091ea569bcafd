import pytest
from django.contrib.auth.models import Group
from django.core.management import call_command

from tests.support.admin import moderator
from tests.support.server import Server

pytestmark = pytest.mark.slow

EDIT = """
from django.contrib.auth.models import Group
from django.core.management import call_command
call_command("migrate", verbosity=0)
rights = Group.objects.get(name="Moderators").permissions
print(*sorted(rights.values_list("codename", flat=True)))
rights.clear()
call_command("migrate", verbosity=0)
print(rights.count())
"""


def test_moderators_are_made_once_with_just_their_permissions(tmp_path):
    done = Server(tmp_path).run("shell", "--no-imports", "-c", EDIT)
    assert done.stdout.split() == [
        *("change_game", "change_message", "change_report", "change_user", "view_game"),
        *("view_message", "view_moveevent", "view_report", "view_round", "view_staffaction"),
        *("view_user", "0"),
    ], done.stderr


def test_a_dump_loads_over_the_group_that_migrating_has_made(db, tmp_path):
    dump = str(tmp_path / "groups.jsonl")
    group = moderator().user.groups.get()
    call_command("dumpdata", "auth.group", format="jsonl", output=dump, natural_foreign=True)
    Group.objects.all().delete()
    Group.objects.create(name="Moderators")
    call_command("loaddata", dump)
    assert Group.objects.get() == group
