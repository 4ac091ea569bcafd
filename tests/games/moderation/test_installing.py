import shutil
import subprocess
import sys

import pytest
from django.contrib.auth.models import Group
from django.core.management import call_command

from tests.support.admin import moderator
from tests.support.server import ROOT, Server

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
WITHOUT = """
from django.core.management import call_command
from django.test import Client
from accounts.models import User
call_command("migrate", verbosity=0)
client, root = Client(), User.objects.create_superuser("root")
client.force_login(root)
for page in ("", "games/game/", f"accounts/user/{root.pk}/change/"):
    assert client.get(f"/admin/{page}").status_code == 200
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


@pytest.mark.parametrize(
    "feature",
    ["games.clubs", "games.moderation", "games.matchmaking", "games.tournaments", "accounts.oauth"],
)
def test_the_rest_works_without_the_folder(tmp_path, feature):
    for package in ("games", "accounts", "ligretto_site"):
        shutil.copytree(ROOT / package, tmp_path / package)
    shutil.rmtree(tmp_path / feature.replace(".", "/"))
    for name in ("settings.py", "urls.py"):
        wiring = tmp_path / "ligretto_site" / name
        lines = wiring.read_text().splitlines(keepends=True)
        wiring.write_text("".join(line for line in lines if feature not in line))
    command = [sys.executable, "-m", "ligretto_site", "shell", "-c", WITHOUT]
    environment = Server(tmp_path, DATABASE_URL="").environment
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
