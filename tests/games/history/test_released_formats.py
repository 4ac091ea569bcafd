"""Every release must open what an earlier one wrote. Add fixtures; never change one."""

import gzip
import json
import sqlite3
from contextlib import closing
from datetime import UTC, datetime

import psycopg
import pytest

from tests.support.players import Match, Player, Site
from tests.support.server import ROOT, Server
from tests.support.services import eventually, shared_postgresql

pytestmark = pytest.mark.slow

every_format = pytest.mark.parametrize(
    "kept", sorted((ROOT / "tests/fixtures").glob("format-*")), ids=lambda p: p.name
)

# Tokens expire and deserted games are cancelled, so the copy is made to look newly written.
BRING_UP_TO_DATE = [
    "UPDATE accounts_token SET expires_at = expires_at + %(age)s",
    """UPDATE games_game
       SET last_event_at = last_event_at + %(age)s, due_at = due_at + %(age)s
       WHERE status NOT IN ('finished', 'cancelled')""",
]
ONLY_IN = {
    "format-1": [
        """UPDATE games_seat
           SET bot_plan = bot_plan || jsonb_build_object(
               'due', (bot_plan->>'due')::float + extract(epoch FROM %(age)s))
           WHERE bot_plan->>'due' IS NOT NULL"""
    ],
    "format-2": [
        "UPDATE games_game SET bots_due_at = bots_due_at + %(age)s",
        """UPDATE games_game
           SET bot_plans = (
               SELECT jsonb_agg(jsonb_set(
                   plan, '{3}', to_jsonb((plan->>3)::float + extract(epoch FROM %(age)s))))
               FROM jsonb_array_elements(bot_plans::jsonb) AS plan)
           WHERE length(bot_plans) > 0""",
        "UPDATE tournaments_tournament SET abandoned_at = abandoned_at + %(age)s",
    ],
}
ONLY_IN["format-3"] = ONLY_IN["format-4"] = ONLY_IN["format-5"] = ONLY_IN["format-2"]


@every_format
def test_an_old_database_migrates_and_gives_the_record_it_gave_then(tmp_path, kept):
    with closing(sqlite3.connect(tmp_path / "ligretto.sqlite3")) as database:
        database.executescript(gzip.decompress((kept / "database.sql.gz").read_bytes()).decode())
    then = json.loads((kept / "record.json").read_text())

    with Server(tmp_path, DATABASE_URL="") as server:
        now = Site(server.url).anonymous.get(f"/games/{then['game']['id']}/record")
        assert holds_all_of(now, then)
        review = Site(server.url).anonymous.get(f"/games/{then['game']['id']}/rounds/1/review")
        played = [score["played"] for score in then["rounds"][0]["result"]["scores"]]
        assert [seat["taken"] for seat in review["seats"]] == played
        assert server.run("audit").returncode == 0
        assert server.run("verify", kept / "record.json").returncode == 0


class Upgraded:
    """Today's server on an old database, and what the release that wrote it answered."""

    def __init__(self, server, then):
        self.server, self.then, self.site = server, then, Site(server.url)

    def player(self, name):
        return Player(self.site, token=name and self.then["tokens"][name])

    def match(self, kind):
        game = self.then[kind]
        return Match(game["id"], [self.player(name) for name in game["players"]])

    def run(self, command):
        done = self.server.run(command)
        assert done.returncode == 0, done.stdout + done.stderr

    def ratings(self):
        read = self.site.anonymous.get
        return [
            [player, read(f"/users/{player['username']}/ratings")["results"]]
            for player in read("/leaderboard")["results"]
        ]

    def changed_answers(self):
        return [
            old["path"]
            for old in self.then["answers"]
            if not holds_all_of(self.player(old["by"]).get(old["path"]), old["answer"])
        ]


@pytest.fixture
def upgraded(tmp_path, kept):
    then = json.loads(gzip.decompress((kept / "postgresql-answers.json.gz").read_bytes()))
    if kept.name == "format-1":
        # North laid 55 cards in 6.183 seconds. The rest of a round that they left was counted too.
        [profile] = [old["answer"] for old in then["answers"] if old["path"] == "/users/north"]
        profile["statistics"]["cards_a_minute"] = 533.71
    age = datetime.now(UTC) - datetime.fromisoformat(then["made_at"])
    server = Server(tmp_path, DATABASE_URL=shared_postgresql().new_database())
    with psycopg.connect(server.environment["DATABASE_URL"]) as database:
        database.execute(gzip.decompress((kept / "postgresql.sql.gz").read_bytes()))
        database.execute("RESET search_path")
        for statement in BRING_UP_TO_DATE + ONLY_IN[kept.name]:
            database.execute(statement, {"age": age})
    with server:
        yield Upgraded(server, then)
    assert "Traceback" not in server.log()


@every_format
@pytest.mark.needs("postgresql")
def test_an_old_postgresql_gives_every_answer_it_gave_then_and_its_games_go_on(upgraded):
    check_answers(upgraded)
    check_that_games_go_on(upgraded)


def check_answers(upgraded):
    assert upgraded.changed_answers() == []
    upgraded.run("audit")
    finished = upgraded.site.anonymous.get("/games?status=finished&player=north&seats=2")["results"]
    assert finished and all(game["ended_at"] > game["created_at"] for game in finished)
    migrated = upgraded.ratings()
    upgraded.run("rebuild_ratings")
    assert upgraded.changed_answers() == []
    assert migrated[0][1] and holds_all_of(upgraded.ratings(), migrated)

    for username, password in upgraded.then["passwords"].items():
        upgraded.site.anonymous.ok("POST", "/tokens", {"username": username, "password": password})

    keyed = upgraded.then["keyed_move"]
    repeat = upgraded.player(keyed["by"]).send(
        "POST", keyed["path"], keyed["move"], {"Idempotency-Key": keyed["key"]}
    )
    assert repeat.status_code == keyed["status"]
    assert holds_all_of(repeat.json(), keyed["answer"])


def check_that_games_go_on(upgraded):
    bots, old_events = upgraded.match("bots"), upgraded.then["bots"]["events"]
    seats = [seat["seat"] for seat in bots.read()["seats"] if seat["bot"]]

    def every_bot_has_made_its_stored_move_and_another():
        new_events = bots.events(after=len(old_events))
        movers = [event["seat"] for event in new_events if event["type"] == "move"]
        return min(movers.count(seat) for seat in seats) >= 2

    eventually(every_bot_has_made_its_stored_move_and_another, seconds=60)
    assert holds_all_of(bots.events()[: len(old_events)], old_events)

    people = upgraded.match("people")
    people.play_out()
    assert people.read()["status"] == "finished"

    lobby = upgraded.match("lobby")
    lobby.act(upgraded.site.guest(), "POST", "/join", {"invite": lobby.read()["invite"]})
    started = lobby.act(0, "POST", "/start").raise_for_status().json()
    assert len(started["round"]["cards"]) == len(lobby.players) + 1
    upgraded.run("audit")


def holds_all_of(now, then):
    """A later release may add fields, which a record's signature then covers too."""
    if isinstance(then, dict) and then.keys() == {"key", "value"}:
        return now["key"] == then["key"]
    if isinstance(then, dict):
        return all(holds_all_of(now[name], value) for name, value in then.items())
    if isinstance(then, list):
        return all(holds_all_of(*pair) for pair in zip(now, then, strict=True))
    if isinstance(then, float):  # a rating's last digits depend on the platform's maths library
        return now == pytest.approx(then, rel=1e-9)
    return now == then
