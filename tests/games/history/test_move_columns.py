"""The migration that put moves into columns, killed part-way."""

import gzip
import json
import sys

import psycopg
import pytest

from tests.support import services
from tests.support.players import Player, Site
from tests.support.server import ROOT, Server

pytestmark = pytest.mark.slow

KEPT = ROOT / "tests/fixtures/format-2"
KILLED_AT_THE_SECOND_PAGE = """
import importlib, os, sys
from ligretto_site import cli
m = importlib.import_module("games.migrations.0018_fill_move_columns")
m.PAGE, values_of = 50, m.values_of
m.values_of = lambda move, *rest: os._exit(9) if move.id > 150 else values_of(move, *rest)
sys.argv[1:] = ["migrate"]
cli.main()
"""


@pytest.mark.needs("postgresql")
def test_it_goes_on_where_it_was_and_every_move_and_key_is_as_before(tmp_path):
    then = json.loads(gzip.decompress((KEPT / "postgresql-answers.json.gz").read_bytes()))
    url = services.shared_postgresql().new_database()
    killed = Server(tmp_path, command=[sys.executable, "-c"], DATABASE_URL=url)
    with psycopg.connect(url, autocommit=True) as database:
        database.execute(gzip.decompress((KEPT / "postgresql.sql.gz").read_bytes()))
        database.execute("RESET search_path")
        database.execute("UPDATE accounts_token SET expires_at = now() + interval '1 day'")
        # As if a play had been sent with a key, and with no pile.
        [game, round, seat, card, seq] = database.execute(
            "UPDATE games_event SET key = 'old', asked = round || ': play ' || card"
            " WHERE id = (SELECT min(id) FROM games_event WHERE move_type = 'play')"
            " RETURNING game_id, round, seat, card, seq"
        ).fetchone()
        [name] = database.execute(
            "SELECT username FROM games_seat JOIN accounts_user u ON u.id = user_id"
            " WHERE game_id = %s AND number = %s",
            [game, seat],
        ).fetchone()
        assert killed.run(KILLED_AT_THE_SECOND_PAGE).returncode == 9
        states = "SELECT DISTINCT row_cards IS NULL FROM games_event WHERE type = 'move'"
        assert database.execute(states).rowcount == 2

    with Server(tmp_path, DATABASE_URL=url) as server:
        site = Site(server.url)
        for old in (each for each in then["answers"] if "/events" in each["path"]):
            now = Player(site, token=then["tokens"][old["by"]]).get(old["path"])["events"]
            moves = [event for event in old["answer"]["events"] if event["type"] == "move"]
            assert [event for event in now if event["type"] == "move"] == moves

        def repeat(**more):
            move, path = (
                {"type": "play", "card": card, **more},
                f"/games/{game}/rounds/{round}/moves",
            )
            player = Player(site, token=then["tokens"][name])
            return player.send("POST", path, move, {"Idempotency-Key": "old"}).json()

        assert (repeat()["seq"], repeat(pile=0)["code"]) == (seq, "idempotency_key_reused")
