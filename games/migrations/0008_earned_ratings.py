"""Fill in what earlier games did to ratings. The ratings themselves keep their values."""

from collections import defaultdict
from datetime import datetime, timedelta
from itertools import islice
from typing import Any

import orjson
from django.db import migrations
from django.db.migrations.state import StateApps
from django.db.models import OuterRef, Q, Subquery
from django.db.models.functions import Coalesce
from openskill.models import PlackettLuce, PlackettLuceRating

MODEL = PlackettLuce()
PAGE = 500


def fill_in(apps: StateApps, schema_editor: object) -> None:
    Event, Game, RatedGame, Seat = (
        apps.get_model("games", name) for name in ("Event", "Game", "RatedGame", "Seat")
    )
    # When a player registered was not kept, so those who are registered now are taken at their word.
    unsettled = Q(game__round_number__gt=0, game__status__in=["playing", "scoring"])
    Seat.objects.filter(Q(rated=True) | unsettled & Q(user__guest=False)).update(registered=True)
    ending = Event.objects.filter(game=OuterRef("game"), type="game_ended").values("at")
    latest = Game.objects.filter(pk=OuterRef("game")).values("last_event_at")
    RatedGame.objects.update(ended_at=Coalesce(Subquery(ending[:1]), Subquery(latest)))
    replay(apps)


def replay(apps: StateApps) -> None:
    RatedGame, Rating, RatingChange, Seat = (
        apps.get_model("games", name) for name in ("RatedGame", "Rating", "RatingChange", "Seat")
    )
    skill: dict[int, PlackettLuceRating] = defaultdict(MODEL.rating)
    opponents: dict[int, dict[int, int]] = defaultdict(dict)
    since: dict[int, datetime] = {}
    established = set()
    history = RatedGame.objects.order_by("pk").values_list(
        "pk", "game", "ended_at", "game__options"
    )
    history = iter(list(history))
    while page := list(islice(history, PAGE)):
        seats_at, changes = defaultdict(list), []
        rated = Seat.objects.filter(game__in=[row[1] for row in page], rated=True)
        for seat in rated.order_by("user_id"):
            seats_at[seat.game_id].append(seat)
        for pk, game_id, ended_at, options in page:
            seats = seats_at[game_id]
            merits = [merit(orjson.loads(options)["goal"], seat) for seat in seats]
            before = [skill[seat.user_id].ordinal() for seat in seats]
            results = MODEL.rate(
                [[MODEL.rating(skill[s.user_id].mu, skill[s.user_id].sigma)] for s in seats],
                ranks=[sum(other > own for other in merits) for own in merits],
            )
            for seat, was, [new] in zip(seats, before, results, strict=True):
                user_id = seat.user_id
                skill[user_id] = new
                met = {**opponents[user_id], **{s.user_id: 1 for s in seats if s is not seat}}
                opponents[user_id] = dict(islice(met.items(), 5))
                span = ended_at - since.setdefault(user_id, ended_at)
                if span >= timedelta(days=3) and len(met) >= 5:
                    established.add(user_id)
                changes.append(
                    RatingChange(
                        rated_game_id=pk,
                        user_id=user_id,
                        seat=seat.number,
                        before=was,
                        after=new.ordinal(),
                    )
                )
        RatingChange.objects.bulk_create(changes, batch_size=PAGE)
    for user_id in since:
        Rating.objects.filter(pk=user_id).update(
            since=since[user_id],
            opponents=list(opponents[user_id]),
            provisional=user_id not in established,
        )


def merit(goal: dict[str, int], seat: Any) -> tuple[int, ...]:
    if seat.left:
        return (0,)
    return (1, seat.round_wins, seat.total) if "round_wins" in goal else (1, seat.total)


class Migration(migrations.Migration):
    dependencies = [("games", "0007_fair_play")]

    operations = [migrations.RunPython(fill_in, migrations.RunPython.noop)]
