"""Imports get their holders and originals, and invites that a removed player knows are replaced."""

import secrets
from typing import Any

from django.db import migrations
from django.db.migrations.recorder import MigrationRecorder


def note_holders(apps: Any) -> None:
    Game, Holder = apps.get_model("games", "Game"), apps.get_model("games", "ImportHolder")
    users = apps.get_model("accounts", "User").objects
    shown = Game.objects.exclude(imported_at=None).filter(visibility="public")
    for game_id, user_id in list(shown.values_list("pk", "imported_by")):
        user = users.filter(pk=user_id or 0).first()
        Holder.objects.create(game_id=game_id, user_id=user and (user.merged_into_id or user.pk))


def erase_from_copies(apps: Any) -> None:
    Game, Round = apps.get_model("games", "Game"), apps.get_model("games", "Round")
    erased = apps.get_model("accounts", "User").objects.filter(deleted=True)
    erased = erased.exclude(merged_into__deleted=False)
    firsts = Round.objects.filter(number=1, game__imported_at__isnull=False)
    for copy_id, at, commitment in list(firsts.values_list("game", "started_at", "commitment")):
        same = Round.objects.filter(number=1, started_at=at, commitment=commitment).values("game")
        if (original := Game.objects.filter(pk__in=same, imported_at=None).first()) is None:
            continue
        copy = Game.objects.get(pk=copy_id)
        copy.original = original
        was_renamed = original.events.exclude(move_type="flip").filter(type="game_renamed").exists()
        if not original.name and (was_renamed or erased.filter(pk=original.named_by or 0).exists()):
            copy.name = ""
        copy.save(update_fields=["original", "name"])
        numbers = set(original.seats.filter(user__in=erased).values_list("number", flat=True))
        if copy.seats.filter(number__in=numbers, bot="").update(claimed_name="anonymous"):
            for event in copy.events.filter(details__has_key="seats"):
                for seat in event.details["seats"]:
                    if seat["seat"] in numbers and "claimed" in seat:
                        seat["claimed"][0] = "anonymous"
                event.save(update_fields=["details"])


def replace_invites(apps: Any, connection: Any) -> None:
    """Since release 1.2.0, whose first migration is 0013, a removal replaces the invite itself."""
    applied = MigrationRecorder(connection).migration_qs.filter(app="games")
    since = applied.filter(name="0013_fair_results").latest("applied").applied
    Game = apps.get_model("games", "Game")

    removals = apps.get_model("games", "Removal").objects.values("game")
    for game in list(Game.objects.filter(visibility="private", pk__in=removals)):
        departures = game.events.exclude(move_type="flip").filter(type="player_left", at__lt=since)
        if departures.filter(details__removed=True).exists():
            known = [game.invite, *([] if game.tournament_id else game.earlier_invites.split())]
            _strip_from_rematches(game, set(known))
            Game.objects.filter(pk=game.pk).update(invite=_new_invite())

    private = apps.get_model("tournaments", "Tournament").objects.filter(visibility="private")
    for cup in list(private.filter(created_at__lt=since, entries__state="removed").distinct()):
        leaked, cup.invite = {cup.invite}, _new_invite()
        cup.save(update_fields=["invite"])
        for table in list(cup.games.all()):
            _strip_from_rematches(table, leaked)
        cup.games.update(earlier_invites=cup.invite)


def _strip_from_rematches(game: Any, invites: set[str]) -> None:
    """A game's invites open its rematches too, and theirs."""
    while game:
        game.refresh_from_db(fields=["earlier_invites"])
        kept = [each for each in game.earlier_invites.split() if each not in invites]
        game.earlier_invites = " ".join(kept)
        game.save(update_fields=["earlier_invites"])
        game = game.rematch


def _new_invite() -> str:
    return "inv_" + secrets.token_hex(12)


def mend(apps: Any, schema_editor: Any) -> None:
    note_holders(apps)
    erase_from_copies(apps)
    replace_invites(apps, schema_editor.connection)


class Migration(migrations.Migration):
    dependencies = [("games", "0031_import_holders")]

    operations = [migrations.RunPython(mend)]
