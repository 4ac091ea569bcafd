"""Fill in the columns that 0013 added, and correct the figures that can be worked out again."""

from collections.abc import Iterator
from datetime import timedelta
from typing import Any

import orjson
from django.db import migrations
from django.db.migrations.state import StateApps
from django.db.models import Q

PAGE = 500


def pages(rows: Any) -> Iterator[list[Any]]:
    """In short queries, so that the rows can be changed meanwhile."""
    rows, beyond = rows.order_by("pk"), Q()
    while page := list(rows.filter(beyond)[:PAGE]):
        beyond = Q(pk__gt=page[-1].pk)
        yield page


def events_of(apps: StateApps) -> Any:
    """Leaving out flips lets a query use the smaller index."""
    return apps.get_model("games", "Event").objects.exclude(move_type="flip")


def delete_spent_deals(apps: StateApps, schema_editor: object) -> None:
    deals = apps.get_model("games", "SetDeal").objects
    deals.filter(game__status__in=["finished", "cancelled"]).delete()


def fix_conditions_of_rating(apps: StateApps, schema_editor: object) -> None:
    """A game that has been dealt keeps the conditions that it began under."""
    Game, Seat = apps.get_model("games", "Game"), apps.get_model("games", "Seat")
    Seat.objects.filter(game__round_number__gt=0, user__automated=True).update(automated=True)
    for page in pages(Game.objects.filter(round_number__gt=0).only("options")):
        hasty = [
            game.pk for game in page if (orjson.loads(game.options)["idle_seconds"] or 30) < 30
        ]
        Game.objects.filter(pk__in=hasty).update(unrated_because="rules")


def note_who_gave_each_name(apps: StateApps, schema_editor: object) -> None:
    """That is whoever created the first game of its series."""
    Game = apps.get_model("games", "Game")
    named = Game.objects.exclude(name="").filter(arranged=False, imported_at=None)
    for page in pages(named.only("pk")):
        created = events_of(apps).filter(game__in=page, seq=1).values_list("game", "details")
        games = [Game(pk=pk, named_by=details["seats"][0]["user"]) for pk, details in created]
        Game.objects.bulk_update(games, ["named_by"])
    openings = events_of(apps).filter(type="rematch_opened").exclude(game__name="")
    for old, details in list(openings.order_by("at").values_list("game", "details")):
        author = Game.objects.values_list("named_by", flat=True).get(pk=old)
        Game.objects.filter(pk=details["game"]).update(named_by=author)


def note_merged_guests(apps: StateApps, schema_editor: object) -> None:
    User, Seat = apps.get_model("accounts", "User"), apps.get_model("games", "Seat")
    heirs = Seat.objects.exclude(former_user=None).order_by().values_list("former_user", "user")
    for guest, account in list(heirs.distinct()):
        User.objects.filter(pk=guest, guest=True).update(merged_into=account)


def mend_seats_that_were_left(apps: StateApps, schema_editor: object) -> None:
    """A seat's time ends when it leaves, and a removed player gets no invite."""
    Round, Seat = apps.get_model("games", "Round"), apps.get_model("games", "Seat")
    left = Seat.objects.filter(left=True, game__imported_at=None).select_related("game")
    for seat in (seat for page in pages(left.defer("game__saved_table")) for seat in page):
        departures = events_of(apps).filter(game=seat.game_id, type="player_left", seat=seat.number)
        for event in departures.exclude(round=None):
            # At a tournament's table, a player who was only absent was marked as removed too.
            if event.details.get("removed") and not seat.game.part_of:
                seat.removed_seq = event.seq
            round = Round.objects.get(game=seat.game_id, number=event.round)
            if round.ended_seq is None:
                seat.seconds_played += (event.at - round.started_at).total_seconds()
            elif event.seq < round.ended_seq:
                seat.seconds_played -= (round.ended_at - event.at).total_seconds()
        seat.save(update_fields=["removed_seq", "seconds_played"])


def delete_races_that_were_never_run(apps: StateApps, schema_editor: object) -> None:
    Race = apps.get_model("games", "Race")
    for page in pages(Race.objects.filter(game__imported_at=None)):
        Race.objects.filter(pk__in=[race.pk for race in page if not was_run(apps, race)]).delete()


def was_run(apps: StateApps, race: Any) -> bool:
    """The loser's card was playable before the winning move, and was not flipped past since."""
    events = apps.get_model("games", "Event").objects.filter(game=race.game_id)
    own_or_deal = Q(type="move", seat=race.loser) | Q(type="round_started")
    cards = events.filter(own_or_deal, seq__lt=race.seq).latest("seq").details["cards"]
    if isinstance(cards, list):
        cards = next(each for each in cards if each["seat"] == race.loser)
    if race.card in [cards.get("stack_top"), *(slot[-1] for slot in cards["row"] if slot)]:
        return True
    won = events.get(seq=race.seq)
    lost_at = won.at + timedelta(milliseconds=race.margin_ms - 1, microseconds=-(won.waited or 0))
    flips = events.filter(move_type="flip", seat=race.loser, seq__gt=race.seq, at__lt=lost_at)
    return bool(race.card == cards.get("discard_top") and not flips.exists())


class Migration(migrations.Migration):
    dependencies = [("games", "0013_fair_results"), ("accounts", "0006_merged_guests")]

    operations = [
        migrations.RunPython(step, migrations.RunPython.noop)
        for step in (
            delete_spent_deals,
            fix_conditions_of_rating,
            note_who_gave_each_name,
            note_merged_guests,
            mend_seats_that_were_left,
            delete_races_that_were_never_run,
        )
    ]
