"""Write what today's server stores as a fixture: `python -m tests.support.new_format format-N`."""

import gzip
import json
import os
import re
import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import django

from tests.support import services
from tests.support.server import ROOT, Server

ONE_ROUND = {"goal": {"rounds": 1}, "hand_step": 1}


def main(name):
    kept = ROOT / "tests/fixtures" / name
    kept.mkdir()

    def keep(file, text):
        (kept / f"{file}.gz").write_bytes(gzip.compress(text.encode(), mtime=0))

    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(DJANGO_SETTINGS_MODULE="ligretto_site.settings", LIGRETTO_DATA_DIR=folder)
        django.setup()
        from tests.support.players import Site

        with Server(folder, DATABASE_URL="", LIGRETTO_RATE_LIMITS="off") as server:
            match = Site(server.url).game(name=name, rules={**ONE_ROUND, "goal": {"rounds": 2}})
            match.play_out()
            record = match.read("/record")
        (kept / "record.json").write_text(json.dumps(record, separators=(",", ":")))
        with closing(sqlite3.connect(Path(folder, "ligretto.sqlite3"))) as database:
            keep("database.sql", "\n".join(database.iterdump()))

        with Server(Path(folder, "postgresql"), LIGRETTO_RATE_LIMITS="off") as server:
            keep("postgresql-answers.json", json.dumps(an_evening(Site(server.url), record)))
        options = ["--no-owner", "--no-privileges", "--rows-per-insert=200"]
        url = server.environment["DATABASE_URL"]
        dump = services.shared_postgresql().run("pg_dump", *options, url)
        keep("postgresql.sql", re.sub(r"(?m)^\\(un)?restrict .*\n", "", dump))

    for schema in ("openapi.yaml", "record.schema.json"):
        keep(schema, (ROOT / "docs" / schema).read_text())
    shutil.copytree(ROOT / "examples", kept / "examples", ignore=shutil.ignore_patterns("__*"))


def an_evening(site, record):
    """A row in every table, and games left in every state. Gives what the server answered."""
    from tests.support.club import Club
    from tests.support.evening import Evening, play_a_little
    from tests.support.players import PASSWORD
    from tests.support.sheets import Sheet

    users = north, east, south, robot = [*map(site.user, ("north", "east", "south", "robot"))]
    west, host = site.guest("west"), site.guest("host")
    robot.ok("POST", "/me/bot")
    robot.ok("PUT", "/me/blocks/south")

    rated = {**ONE_ROUND, "countdown_seconds": 3}
    finished = [site.game(players=two, rules=rated) for two in ([north, east], [east, south])]
    for match in finished:
        services.eventually(lambda match=match: match.read()["round"])
        match.send(0, "POST", "/messages", {"text": "Å, 'good' luck"}).raise_for_status()
        match.play_out()
    south.ok("POST", "/reports", {"username": "east", "reason": "name"})
    imported = west.ok("POST", "/imports", record)["id"]

    evening = Evening(site, [north, east, south, west], organiser=host, table_size=2)
    for table in evening.start_heat():
        services.eventually(lambda table=table: table.read()["round"])
        play_a_little(table)

    club = Club([north, east, west], rules=ONE_ROUND)
    in_the_club = club.open_game([north, east])
    in_the_club.send(0, "POST", "/start").raise_for_status()
    in_the_club.play_out()
    oma = club.add("Oma")
    club.send("PATCH", "/members/Oma", {"stack_size": 6}).raise_for_status()
    sheets = [Sheet(north, [oma, east, "Zoë"], club).play([(19, 4), (12, 0), (3, 8)]), Sheet(north)]
    sheets[1].enter(1, (10, 0)).raise_for_status()
    club.send("POST", "/seasons", {"name": "Spring"}).raise_for_status()
    weekly = {"day": "thursday", "time": "20:00", "time_zone": "Europe/Berlin"}
    club.send("PATCH", body={"evening": weekly}).raise_for_status()

    lobby = site.lobby([east, west], visibility="private")
    lobby.send(0, "POST", "/invitations", {"username": "north"}).raise_for_status()
    people = site.game(players=[north, south], rules=ONE_ROUND)
    keyed = {"by": "north", "path": f"{people.path}/rounds/1/moves", "key": "from before"}
    keyed["move"] = {"type": "flip"}
    moved = people.move(0, "flip", key=keyed["key"])
    robot.ok("POST", "/seeks", {"players": 2})

    everyone = {player.name: player for player in (*users, west, host)}
    paths = [(name, path) for name in everyone for path in ("/me", "/me/blocks")]
    paths += [(None, "/leaderboard"), (None, f"/games/{imported}/record")]
    paths += [("north", "/me/invitations"), ("host", evening.path)]
    paths += [("host", f"{evening.path}/standings")]
    paths += [("west", club.path + part) for part in ("", "/seasons", "/standings?season=1")]
    paths += [("north", path) for path in (f"{club.path}/members", *(it.path for it in sheets))]
    paths += [("east", f"{match.path}/review") for match in finished]
    paths += [
        (match.players[0].name, match.path + suffix)
        for match in (*finished, lobby, people)
        for suffix in ("", "/events?limit=1000", "/rounds", "/record")
    ]
    answers = [
        {"by": by, "path": path, "answer": everyone.get(by, site.anonymous).get(path)}
        for by, path in paths
    ]
    for each in answers:
        each["answer"].pop("next_evening", None)  # it depends on the day of asking

    bots = site.lobby([host], visibility="private")
    for level in ("easy", "hard"):
        bots.send(0, "POST", "/bots", {"level": level}).raise_for_status()
    bots.send(0, "POST", "/start").raise_for_status()
    services.eventually(lambda: sum(event["type"] == "move" for event in bots.events()) > 5)

    def seated(match):
        return {"id": match.id, "players": [player.name for player in match.players]}

    return {
        "made_at": datetime.now(UTC).isoformat(),
        "tokens": {name: player.token for name, player in everyone.items()},
        "passwords": {user.name: PASSWORD for user in users},
        "answers": answers,
        "keyed_move": {**keyed, "status": moved.status_code, "answer": moved.json()},
        "lobby": seated(lobby),
        "people": seated(people),
        "bots": {**seated(bots), "events": bots.events()},
    }


if __name__ == "__main__":
    main(*sys.argv[1:])
