"""Loads that are heavy to compute or to store. They are measures of `Neighbours`."""

import gzip
import json
import subprocess
import time
from contextlib import contextmanager

import httpx

from games.history.sample import sample_record
from tests.load import idle
from tests.load.probe import Client, Times, meanwhile, refused, timed
from tests.support.players import PASSWORD

PLAY_TWENTY_ROUNDS = """
from contextlib import suppress
from games.actions.locking import locked
from games.actions.moves import Attempt, try_move
from games.actions.rounds import deal_next_round, end_round
from games.engine.moves import parse_move
from games.engine.view import cards_view
from ligretto_site.core.problems import Problem
for game_id in {ids}:
    for number in range(1, 21):
        with locked(game_id) as game:
            for turn in range(300):
                cards = cards_view(game.table, turn % 2)
                tops = [cards["stack_top"], cards["discard_top"]]
                plays = [dict(type="play", card=card) for card in tops if card]
                for move in [*plays, dict(type="flip")]:
                    with suppress(Problem):
                        try_move(game, Attempt(turn % 2, number, parse_move(move), game.now))
                        break
            if game.game.status == "playing":
                end_round(game, "aborted")
            if not game.game.is_over:
                deal_next_round(game)
"""
RATE_MANY_GAMES = """
import random
from django.utils import timezone
from accounts.models import User
from games.models import Game, RatedGame, Result, Seat
now, chance = timezone.now(), random.Random(1)
users = User.objects.bulk_create(
    User(username=f"r{n}", folded_username=f"r{n}") for n in range(2000)
)
over = {"status": "finished", "options": "{}", "rules_version": 1}
games = Game.objects.bulk_create(
    Game(id=f"rated{n}", created_at=now, last_event_at=now, **over) for n in range(20_000)
)
Seat.objects.bulk_create(
    Seat(game=game, game_created_at=now, number=number, user=user, total=number, rated=True)
    for game in games
    for number, user in enumerate(chance.sample(users, 2))
)
Result.objects.bulk_create(Result(game=game, private=False, handicapped=False) for game in games)
RatedGame.objects.bulk_create(RatedGame(game=game, ended_at=now) for game in games)
"""


class HeavyLoads:
    def profiles(self):
        pairs = [[self.site.user(f"profile{n}"), self.site.guest()] for n in range(8)]
        rules = {"idle_seconds": None, "goal": {"rounds": 20}}
        matches = [self.site.game(players=pair, rules=rules) for pair in pairs]
        script = PLAY_TWENTY_ROUNDS.format(ids=[match.id for match in matches])
        self.server.run("shell", "-c", script).check_returncode()
        client, game = Client(self.server, pairs[0][0].token), f"/api/v1{matches[0].path}"
        paths = {
            "a catch-up of 100 events": f"{game}/events?after=100&limit=100",
            "the chat": f"{game}/messages",
            "the lobby": "/api/v1/games?open=true",
            "`/me/games`": "/api/v1/me/games",
        }
        requests = {name: lambda p=path: client.send("GET", p) for name, path in paths.items()}
        quiet = {name: timed(request, 1) for name, request in requests.items()}
        visitors = [self.reader(lambda n=n: f"/api/v1/users/profile{n}") for n in range(8)]
        with meanwhile(*visitors) as statuses:
            loaded = {name: timed(request, 1) for name, request in requests.items()}
        for name in requests:
            load = "8 visitors to profiles of 20 rounds"
            yield load, name, quiet[name].median, loaded[name].median, refused(statuses)

    def nesting(self):
        body = gzip.compress(b"[" + b"[[[[[]]]]]," * 760_000 + b"0]")

        def importer():
            headers = self.site.guest().headers
            with httpx.Client(base_url=self.server.url, headers=headers, timeout=100) as http:
                while True:
                    status = http.post("/api/v1/imports", content=body).status_code
                    yield 200 if 400 <= status < 500 else 503

        load, before = "Imports of 8 MB of nested lists", idle.megabytes(self.server)
        yield self.beside(load, importer, figure="p95")
        yield load, "the server's memory, in MB", before, idle.megabytes(self.server), 0

    def voiding(self):
        self.server.run("shell", "-c", RATE_MANY_GAMES).check_returncode()
        self.server.run("rebuild_ratings").check_returncode()
        quiet, loaded = timed(self.flip, self.seconds / 2), Times()

        def void():
            with self._staff() as (http, token):
                form = {"action": "void", "_selected_action": "rated0", "confirmed": "yes"}
                yield http.post("/admin/games/game/", data=form | token).status_code

        def is_done():
            return not json.loads(client.send("GET", "/api/v1/games/rated0/rating")[1])["rated"]

        client = Client(self.server)
        with meanwhile(void) as statuses:
            while statuses.is_running():
                loaded += timed(self.flip, 0.5, must_work=False)
        assert is_done()
        yield from _rows("Voiding the first of 20,000 rated games", quiet, loaded)

    @contextmanager
    def _staff(self):
        staff = ["--noinput", "--username", "staff", "--email", "staff@example.org"]
        self.server.run("createsuperuser", *staff, DJANGO_SUPERUSER_PASSWORD=PASSWORD)
        with httpx.Client(base_url=self.server.url, timeout=120) as http:
            token = {"csrfmiddlewaretoken": http.get("/admin/login/").cookies["csrftoken"]}
            http.post("/admin/login/", data={"username": "staff", "password": PASSWORD} | token)
            yield http, {"csrfmiddlewaretoken": http.cookies["csrftoken"]}

    def long_import(self):
        record, file = sample_record(), self.server.folder / "long.json"
        record["rounds"][0]["ended_seq"] = 999_000
        file.write_text(json.dumps(record))
        quiet, command = timed(self.flip, self.seconds / 2), [*self.server.command, "import", file]
        with subprocess.Popen(command, env=self.server.environment) as importing:
            time.sleep(4)
            loaded = timed(self.flip, 2 * self.seconds, must_work=False)
            assert importing.poll() is None
            importing.kill()
        yield from _rows("`ligretto import` of a million events", quiet, loaded)


def _rows(load, quiet, loaded):
    yield load, "another game's median move", quiet.median, loaded.median, loaded.refused
    yield load, "its slowest move", max(quiet), max(loaded), loaded.refused
