"""Staff in the admin, pressing what its pages offer."""

import html
import re
from importlib import import_module

from django.apps import apps
from django.contrib.auth.models import Group, Permission
from django.test import Client

from accounts.models import User

GAMES, MESSAGES = "/admin/games/game/", "/admin/games/message/"
USERS, TOKENS = "/admin/accounts/user/", "/admin/accounts/token/"
REPORTS, LOG = "/admin/moderation/report/", "/admin/moderation/staffaction/"


def signed_in(user):
    client = Client()
    client.force_login(user)
    client.user = user
    return client


def superuser(name="root"):
    return signed_in(User.objects.create_superuser(name))


def staff_with(*codenames, name="helper"):
    user = User.objects.create(username=name, is_staff=True)
    user.user_permissions.set(Permission.objects.filter(codename__in=codenames))
    return signed_in(user)


def moderator(name="mod"):
    """The tables are emptied after each test, so the group is made again as it first was."""
    import_module("games.moderation.migrations.0002_moderators").make_group(apps, None)
    client = staff_with(name=name)
    client.user.groups.add(Group.objects.get(name="Moderators"))
    return client


def page_of(listing, pk):
    return f"{listing}{pk}/change/"


def ask(client, url, action, row, **fields):
    return client.post(url, {"action": action, "_selected_action": row, **fields}, follow=True)


def answer_yes(client, url, question, **typed):
    return client.post(url, {**_fields(question.text), "confirmed": "yes", **typed}, follow=True)


def buttons(client, page):
    """The address and fields of each, by its label. Of namesakes, the last."""
    form = r'<form method="post" action="([^"]+)" class="row-action">(.*?)"submit" value="(.*?)"'
    found = re.findall(form, client.get(page).text, re.DOTALL)
    return {label: (url, _fields(inside)) for url, inside, label in found}


def press(client, page, label):
    """The question that follows, with a `yes` that answers it."""
    url, fields = buttons(client, page)[label]
    question = client.post(url, fields)
    question.yes = lambda **typed: answer_yes(client, url, question, **typed)
    return question


def _fields(text):
    inputs = re.findall(r'type="(?:hidden|text)" name="(\w+)" value="([^"]*)"', text)
    chosen = re.findall(r'<select name="(\w+)".*?value="(\w+)" selected', text, re.DOTALL)
    return {name: html.unescape(value) for name, value in [*inputs, *chosen]}


def told(response):
    return " ".join(str(message) for message in response.context["messages"])
