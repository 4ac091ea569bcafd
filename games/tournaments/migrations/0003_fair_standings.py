"""Correct what earlier tournaments stored."""

from django.db import migrations
from django.db.migrations.state import StateApps
from django.db.models import Exists, OuterRef

from accounts.lookalikes import skeletons


def count_one_game_a_heat(apps: StateApps, schema_editor: object) -> None:
    """A guest gets their seats back if signing in gave an account two results in one heat."""
    User, Seat = apps.get_model("accounts", "User"), apps.get_model("games", "Seat")
    Table = apps.get_model("tournaments", "Table")
    passed_on = Seat.objects.exclude(former_user=None).exclude(game__part_of="")
    for pk in list(passed_on.values_list("pk", flat=True)):
        seat = Seat.objects.get(pk=pk)
        table = Table.objects.get(game=seat.game_id)
        tables = Table.objects.filter(tournament=table.tournament_id)
        if tables.filter(heat=table.heat, game__seats__user=seat.user_id).count() < 2:
            continue
        name = f"deleted {seat.former_user}"
        anonymous = dict(zip(("skeleton", "folded_skeleton"), skeletons(name), strict=True))
        anonymous |= {"username": name, "folded_username": name, "password": "!"}
        gone = {"guest": True, "deleted": True, "is_active": False, "merged_into_id": seat.user_id}
        User.objects.get_or_create(pk=seat.former_user, defaults=anonymous | gone)
        # Events since the merge name the account, which `former_user` now leads back to the guest.
        theirs = passed_on.filter(game__in=tables.values("game"), former_user=seat.former_user)
        theirs.update(user=seat.former_user, former_user=seat.user_id)


def note_who_was_seated(apps: StateApps, schema_editor: object) -> None:
    Entry, Table = apps.get_model("tournaments", "Entry"), apps.get_model("tournaments", "Table")
    sat = Table.objects.filter(
        tournament=OuterRef("tournament"), game__seats__user=OuterRef("user")
    )
    Entry.objects.filter(Exists(sat)).update(was_seated=True)


def close_rematches_to_the_tournament(apps: StateApps, schema_editor: object) -> None:
    Game, Tournament = apps.get_model("games", "Game"), apps.get_model("tournaments", "Tournament")
    codes = set(Tournament.objects.exclude(invite="").values_list("invite", flat=True))
    rematches = Game.objects.filter(part_of="").exclude(earlier_invites="")
    for pk, invites in list(rematches.values_list("pk", "earlier_invites")):
        if not codes.isdisjoint(invites.split()):
            kept = [each for each in invites.split() if each not in codes]
            Game.objects.filter(pk=pk).update(earlier_invites=" ".join(kept))


def blank_names_of_deleted_organisers(apps: StateApps, schema_editor: object) -> None:
    Tournament = apps.get_model("tournaments", "Tournament")
    Tournament.objects.filter(organiser__deleted=True).update(name="")


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0002_referees"), ("games", "0015_finish_erasures")]

    operations = [
        migrations.RunPython(step, migrations.RunPython.noop)
        for step in (
            count_one_game_a_heat,
            note_who_was_seated,
            close_rematches_to_the_tournament,
            blank_names_of_deleted_organisers,
        )
    ]
