"""Every game that has ended gets its result.

A club's tables counted whoever was a member when they were read, so today's members are taken to
have been members all along. That leaves each table as it was.
"""

from collections import defaultdict
from typing import Any

import orjson
from django.db import migrations

PAGE = 500


def because(game: Any, seats: list[Any], voided: dict[str, bool]) -> str:
    reasons = {
        "cancelled": game.status == "cancelled",
        "voided": game.unrated_because == "voided" or voided.get(game.pk),
        "set_deals": game.set_deals,
        "removal": game.visibility == "private"
        and any(it.user_id and it.removed_seq for it in seats),
        "no_play": sum(seat.cards_played > 0 for seat in seats) < 2,
    }
    return next((why for why, applies in reasons.items() if applies), "")


def places(
    game: Any, seats: list[Any], rounds: list[Any], members: set[int]
) -> list[dict[str, Any]]:
    points, is_contested = defaultdict[int, int](int), False
    for reason, scores in rounds:
        was_played = any(score["played"] for score in scores or ())
        is_contested |= was_played or (game.status == "finished" and reason != "timeout")
        for score in scores if was_played else ():
            points[score["seat"]] += score["points"]
    by_wins = "round_wins" in orjson.loads(game.options)["goal"]
    merits = [(0,) if it.left else (1, it.round_wins * by_wins, it.total) for it in seats]
    is_for_the_club = sum(it.user_id in members and it.cards_played > 0 for it in seats) >= 2
    return [
        {
            "seat_id": seat.pk,
            "place": 1 + sum(other > own for other in merits),
            "points": points.get(seat.number),
            "member_id": seat.user_id if is_for_the_club and seat.user_id in members else None,
        }
        for seat, own in zip(seats, merits, strict=True)
        if is_contested and seat.user_id
    ]


def settle(apps: Any, _schema_editor: Any) -> None:
    Game, Seat, Round, RatedGame, Result, Place = (
        apps.get_model("games", name)
        for name in ("Game", "Seat", "Round", "RatedGame", "Result", "Place")
    )
    members, seasons = defaultdict(set), defaultdict(list)
    active = apps.get_model("clubs", "Member").objects.filter(user__is_active=True)
    for club_id, user_id in active.values_list("club", "user"):
        members[club_id].add(user_id)
    for season in list(apps.get_model("clubs", "Season").objects.order_by("-number")):
        seasons[season.club_id].append(season)
        if season.ended_at:
            season.members.set(members[season.club_id])

    over = Game.objects.filter(status__in=("finished", "cancelled"), imported_at=None)
    over, last = over.defer("saved_table").order_by("pk"), ""
    while games := list(over.filter(pk__gt=last)[:PAGE]):
        last, seats, rounds = games[-1].pk, defaultdict(list), defaultdict(list)
        for seat in Seat.objects.filter(game__in=games):
            seats[seat.game_id].append(seat)
        for game_id, *round in Round.objects.filter(game__in=games).values_list(
            "game", "reason", "scores"
        ):
            rounds[game_id].append(round)
        voided = dict(RatedGame.objects.filter(game__in=games).values_list("game", "voided"))
        results = Result.objects.bulk_create(
            Result(
                game=game,
                because=because(game, seats[game.pk], voided),
                private=game.visibility == "private",
                handicapped=game.handicapped,
                season=next(
                    (it for it in seasons[game.club_id] if it.began_at <= game.ended_at), None
                ),
            )
            for game in games
        )
        Place.objects.bulk_create(
            Place(result=result, **columns)
            for game, result in zip(games, results, strict=True)
            for columns in places(game, seats[game.pk], rounds[game.pk], members[game.club_id])
        )
    uncounted = Result.objects.filter(because__in=("voided", "removal")).values("game")
    Seat.objects.filter(game__in=uncounted).update(counts=0)


class Migration(migrations.Migration):
    dependencies = [("games", "0034_results")]

    operations = [migrations.RunPython(settle)]
