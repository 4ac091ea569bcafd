"""No write under a game's lock is dropped."""

from datetime import UTC, datetime

import pytest
from django.db import models

from games.actions.locking import locked
from games.models import Game, Seat

OTHER_VALUES = {
    models.CharField: "Zoë\"'",
    models.TextField: '{"a": "\\"b\\""}',
    models.PositiveSmallIntegerField: 7,
    models.PositiveIntegerField: 7,
    models.BigIntegerField: 2**40,
    models.FloatField: 0.1,
    models.BooleanField: True,
    models.DateTimeField: datetime(2030, 1, 2, 3, 4, 5, 678901, UTC),
    models.JSONField: [1, 2],
}
COLUMNS = [each for each in Game._meta.concrete_fields if not each.unique]


@pytest.mark.parametrize("column", COLUMNS, ids=lambda column: column.name)
def test_any_column_is_written_and_no_other(site, column):
    match, name = site.lobby(1), column.attname
    [host] = match.players
    keys = {
        "club_id": host.ok("POST", "/clubs", {"name": "x"})["id"],
        "tournament_id": host.ok("POST", "/tournaments", {"name": "x"})["id"],
        "original_id": match.id,
    }
    before, value = Game.objects.values().get(), keys.get(name) or OTHER_VALUES[type(column)]
    if value is True:
        value = not before[name]
    with locked(match.id) as game:
        setattr(game.game, name, value)
    assert Game.objects.values().get() == before | {name: value} != before


def test_a_list_changed_in_place_a_table_and_a_seat_are_written_with_no_event(site):
    match = site.game()
    with locked(match.id) as game:
        game.game.confirmed.append(1)
        game.seats[1].total = 5
    with locked(match.id) as game:
        game.table = game.table.ended("stopped")
    row = Game.objects.get()
    assert (row.confirmed, row.read_table().ending.reason) == ([1], "stopped")
    assert Seat.objects.get(number=1).total == 5


def test_a_write_through_the_orm_is_not_overwritten(site):
    match = site.lobby()
    with locked(match.id) as game:
        Game.objects.update(host=1)
        game.game.name = "Friday"
    assert Game.objects.values_list("host", "name").get() == (1, "Friday")
