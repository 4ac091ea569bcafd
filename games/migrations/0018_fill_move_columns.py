"""Moves' cards go from JSON into columns, and their keys are hashed.

Each page of rows is a transaction of its own, so that a kill loses only that page's work.
"""

from datetime import datetime
from hashlib import sha256
from typing import Any

from django.db import migrations, transaction

PAGE = 2000
OF_THE_CARDS = (
    *("stack_top", "stack_count", "discard_top", "discard_count"),
    *("hand_count", "played", "owes_turn_over"),
)
COLUMNS = (
    *OF_THE_CARDS,
    *("row_cards", "pile_top", "pile_turned", "clock_ends_at", "key_hash", "left_blank"),
)
UPDATE = (
    f"UPDATE games_event SET {', '.join(f'{name} = %s' for name in COLUMNS)},"
    " details = '{}', \"key\" = NULL, asked = '' WHERE id = %s"
)


def fill(apps: Any, schema_editor: Any) -> None:
    connection, events = schema_editor.connection, apps.get_model("games", "Event").objects
    read = ("id", "game_id", "seat", "card", "pile", "slot", "key", "asked", "details")
    after = 0
    # By a range of ids alone, so that each page is found by the primary key.
    while ids := list(events.filter(pk__gt=after).order_by("pk").values_list("pk")[:PAGE]):
        page, [after] = events.filter(pk__gt=after, pk__lte=ids[-1][0]), ids[-1]
        moves = page.filter(type="move", row_cards=None).values_list(*read, named=True)
        rows = [[*values_of(move, connection), move.id] for move in moves]
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.executemany(UPDATE, rows)


def values_of(move: Any, connection: Any) -> tuple[Any, ...]:
    cards, pile = move.details["cards"], move.details.get("pile") or {}
    clock, key_hash, left_blank = move.details.get("clock"), None, None
    if move.key is not None:
        text = f"{move.game_id} {move.seat} {move.key}"
        key_hash = sha256(text.encode(errors="surrogatepass")).hexdigest()[:32]
        asked = move.asked.split()  # such as "1: play R7 pile 0"
        left_blank = (
            (bool(move.card) and move.card not in asked)
            + 2 * (move.pile is not None and "pile" not in asked)
            + 4 * (move.slot is not None and "slot" not in asked)
        )
    return (
        *map(cards.get, OF_THE_CARDS),
        ",".join(map(" ".join, cards["row"])),
        pile.get("top"),
        pile.get("turned"),
        clock
        and connection.ops.adapt_datetimefield_value(datetime.fromisoformat(clock["ends_at"])),
        key_hash,
        left_blank or None,
    )


class Migration(migrations.Migration):
    atomic = False
    dependencies = [("games", "0017_move_columns")]

    operations = [
        migrations.RunPython(fill),
    ]
