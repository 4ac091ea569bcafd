"""What one kind of use does to everyone else, as a ratio to a quiet server."""

import json
import random
import sys
import time
from contextlib import ExitStack
from datetime import datetime

import psycopg

from tests.load import idle
from tests.load.heavy import HeavyLoads
from tests.load.probe import Client, Times, flipping, meanwhile, refused, timed
from tests.support.evening import Evening
from tests.support.players import PASSWORD, Site
from tests.support.server import Server

METRICS_TOKEN = "only for the benchmark"
ENDLESS = {"idle_seconds": None, "goal": {"rounds": 50}}
HARD_PACE = 2  # moves a second

# Much quicker than sending them. One seat never moves, which is the worst case for `?at=`.
FLIP_MANY_TIMES = """
from games.actions.locking import locked
from games.actions.moves import Attempt, try_move
from games.engine.moves import Move
for _ in range({moves} // 600):
    with locked("{id}") as game:
        for number in range(600):
            try_move(game, Attempt(number % 3, 1, Move("flip"), game.now))
"""


def long_round(server, site, moves):
    match = site.game(players=4, rules=ENDLESS)
    server.run("shell", "-c", FLIP_MANY_TIMES.format(moves=moves, id=match.id)).check_returncode()
    for seat in range(4):
        match.send(seat, "POST", "/rounds/1/abort-vote")
    return f"/api/v1{match.path}"


class Neighbours(HeavyLoads):
    """A measure gives rows: the load, what is timed, its quiet and loaded times, and refusals."""

    def __init__(self, server, seconds):
        self.server, self.seconds, self.site = server, seconds, Site(server.url)
        self.flip = flipping(server, self.site.game(rules=ENDLESS))
        timed(self.flip, 1)

    def beside(self, load, *clients, figure="median"):
        quiet = timed(self.flip, self.seconds / 2)
        with meanwhile(*clients) as statuses:
            time.sleep(1)
            loaded = timed(self.flip, self.seconds)
        what = f"another game's {figure} move"
        return load, what, getattr(quiet, figure), getattr(loaded, figure), refused(statuses)

    def reader(self, path, times=10**9):
        def read():
            client = Client(self.server)
            for _ in range(times):
                yield client.send("GET", path())[0]

        return read

    def history(self):
        rounds = {n: long_round(self.server, self.site, n) for n in (1200, 12_000, 120_000)}
        chance, client = random.Random(1), Client(self.server)
        for moves in (1200, 12_000):
            for name, path in {
                "`?at=`": lambda n=moves: f"{rounds[n]}?at={chance.randint(n // 2, n)}",
                "`/events?limit=1000`": lambda n=moves: f"{rounds[n]}/events?limit=1000",
            }.items():
                yield self.beside(f"8 readers of {name}, {moves:,} moves", *[self.reader(path)] * 8)

        time.sleep(1.5)
        at = {
            moves: timed(lambda p=f"{path}?at={moves}": client.send("GET", p), 2).median
            for moves, path in rounds.items()
        }
        for moves in (12_000, 120_000):
            load = f"{moves:,} moves, against a tenth of that"
            yield load, "one `?at=`", at[moves // 10], at[moves], 0

    def records(self):
        record = f"{long_round(self.server, self.site, 30_000)}/record"
        self.site.user("signs-in")
        nobody, scraper = Client(self.server), Client(self.server, METRICS_TOKEN)
        body = {"username": "signs-in", "password": PASSWORD, "revoke_others": True}
        requests = {
            "signing in": lambda: nobody.send("POST", "/api/v1/tokens", body),
            "`/metrics`": lambda: scraper.send("GET", "/metrics"),
            "another game's median move": self.flip,
        }
        quiet = {name: timed(request, 2) for name, request in requests.items()}
        with meanwhile(*[self.reader(lambda: record, times=1)] * 60) as statuses:
            time.sleep(0.5)
            loaded = {name: timed(request, 2) for name, request in requests.items()}
        for name in requests:
            load = "60 requests for a record of 30,000 moves"
            yield load, name, quiet[name].median, loaded[name].median, refused(statuses)

    def reviews(self):
        rounds = {moves: long_round(self.server, self.site, moves) for moves in (1200, 12_000)}
        review = {moves: f"{path}/rounds/1/review" for moves, path in rounds.items()}
        client = Client(self.server)
        time.sleep(1.5)
        small, large = (
            timed(lambda p=p: client.send("GET", p), 2, pause=1.1) for p in review.values()
        )
        yield "12,000 moves, against a tenth of that", "one review", small.median, large.median, 0
        readers = [self.reader(lambda: review[12_000])] * 4
        yield self.beside("4 readers of a review of 12,000 moves", *readers)

        record = json.loads(client.send("GET", f"{rounds[1200]}/record")[1])
        del record["signature"]

        def importer():
            sender = Client(self.server, self.site.guest().token)
            while True:
                record["game"]["name"] = str(random.random())
                yield sender.send("POST", "/api/v1/imports", record)[0]

        yield self.beside("Imports of 1,200 moves, one after another", importer)

    def polls(self):
        match = self.site.game(rules=ENDLESS)

        def mover():
            flip = flipping(self.server, match)
            while True:
                time.sleep(0.25)
                yield flip()[0]

        def poller(token):
            def poll():
                client, seq = Client(self.server, token), 3
                while True:
                    path = f"/api/v1{match.path}/events?after={seq}&wait=2"
                    status, body = client.send("GET", path)
                    seq = json.loads(body).get("seq", seq)
                    yield status

            return poll

        pollers = [poller(self.site.guest().token) for _ in range(100)]
        yield self.beside("100 long polls on a game of 4 moves a second", mover, *pollers)

    def held_row(self):
        match = self.site.game(players=12, rules=ENDLESS)

        def voter(player):
            def vote():
                client = Client(self.server, player.token)
                while True:
                    yield client.send("POST", f"/api/v1{match.path}/rounds/1/abort-vote")[0]

            return vote

        with psycopg.connect(self.server.environment["DATABASE_URL"]) as holder:
            holder.execute("SELECT FROM games_game WHERE id = %s FOR UPDATE", [match.id])
            load = "One game's row held while its 12 players vote"
            yield self.beside(load, *map(voter, match.players), figure="p95")

    def handshakes(self):
        """On another server in this one's place, which has the rate limits on."""
        lobbies = [self.site.lobby(1) for _ in range(250)]
        knocks = [(match.id, f"Bearer {self.site.guest().token}") for match in lobbies * 4]
        match = self.site.game(rules=ENDLESS)
        url = self.server.environment.get("DATABASE_URL", "")
        self.server.kill()
        with Server(self.server.folder, DATABASE_URL=url, LIGRETTO_RATE_LIMITS="on") as limited:

            def storm():
                with ExitStack() as stack:
                    opened = [stack.enter_context(idle.knock(limited.port, *k)) for k in knocks]
                    yield [int(each.recv(4096)[9:12]) for each in opened].count(101)

            flip = flipping(limited, match)
            quiet = timed(flip, self.seconds / 2)
            with meanwhile(storm) as admitted:
                loaded = timed(flip, 2)
        self.__init__(self.server.start(), self.seconds)
        turned_away = len(knocks) - min(admitted)
        load = "1,000 handshakes at once"
        yield load, "another game's median move", quiet.median, loaded.median, turned_away
        yield load, "its slowest move", max(quiet), max(loaded), turned_away

    def seeks(self):
        tokens = [self.site.guest().token for _ in range(1000)]

        def seeker(token):
            def seek():
                client = Client(self.server, token)
                status, body = client.send("POST", "/api/v1/seeks", {"preset": "online"})
                while status < 300 and (made := json.loads(body))["status"] == "waiting":
                    status, body = client.send("GET", f"/api/v1/seeks/{made['id']}?wait=30")
                yield 200 if status < 300 and made["status"] == "matched" else 503

            return seek

        def games():
            found = Client(self.server, tokens[-1]).send("GET", "/api/v1/me/games")[1]
            return json.loads(found)["results"]

        quiet, loaded = timed(self.flip, self.seconds / 2), Times()
        with meanwhile(*map(seeker, tokens)) as statuses:
            began = time.monotonic()
            while not games() and time.monotonic() < began + 100:
                loaded += timed(self.flip, 0.5)
        print(f"All were seated in {time.monotonic() - began:.0f} s", file=sys.stderr)
        assert statuses[200] + refused(statuses) == len(tokens)
        row = "1,000 seeks at once", "another game's median move"
        yield *row, quiet.median, loaded.median, refused(statuses)

    def heats(self):
        players, times = [self.site.guest() for _ in range(256)], {}
        quiet = timed(self.flip, self.seconds / 2)
        for count in (32, 256):
            evening = Evening(self.site, players[:count], rules={"idle_seconds": None})
            organiser = Client(self.server, evening.organiser.token)

            def start(path=f"/api/v1{evening.path}/heats", organiser=organiser):
                began = time.perf_counter()
                assert organiser.send("POST", path)[0] == 201
                yield round(1000 * (time.perf_counter() - began))

            with meanwhile(start) as took:
                loaded = timed(self.flip, 5, pause=0.01)  # through the deals, three seconds on
            times[count] = min(took)
            evening.send("DELETE")
        yield "A heat for 256 players, against one for 32", "starting it", times[32], times[256], 0
        yield "A heat for 256 players", "another game's median move", quiet.median, loaded.median, 0
        yield "A heat for 256 players", "its slowest move", max(quiet), max(loaded), 0

    def bots(self):
        """Last, since the games play on."""
        rules = {**ENDLESS, "shuffle_on_pickup": True}
        quiet, matches = timed(self.flip, self.seconds / 2), []
        for count in (100, 200):
            while len(matches) < count:
                matches.append(self.site.lobby(1, rules=rules))
                for _ in range(3):
                    matches[-1].send(0, "POST", "/bots", {"level": "hard"})
            for match in matches[count - 100 :]:
                match.send(0, "POST", "/start")
            load, began = f"{count} games of 3 `hard` bots", datetime.now().astimezone()
            clocked = self.site.game(rules={"idle_seconds": 3})
            ends_at = datetime.fromisoformat(clocked.read()["clock"]["ends_at"])
            loaded = timed(self.flip, self.seconds)
            ended = datetime.now().astimezone()
            [timeout] = clocked.read("/events?after=3&wait=30")["events"]
            late = 1000 * (datetime.fromisoformat(timeout["at"]) - ends_at).total_seconds()
            gap = self._mean_gap(matches[-100::10], began, ended)
            yield load, "a bot's time for a move", 1000 / HARD_PACE, gap, 0
            yield load, "a clock of 3 s", 3000, 3000 + late, 0
            yield load, "another game's median move", quiet.median, loaded.median, 0

    def _mean_gap(self, matches, began, ended):
        gaps = []
        for match in matches:
            last = {}
            for event in match.events():
                at = datetime.fromisoformat(event["at"])
                if event["type"] == "move" and began < at < ended:
                    if event["seat"] in last:
                        gaps.append((at - last[event["seat"]]).total_seconds())
                    last[event["seat"]] = at
        return 1000 * sum(gaps) / len(gaps)


MEASURES = (
    "history",
    "records",
    "reviews",
    "profiles",
    "nesting",
    "long_import",
    "voiding",
    "polls",
    "held_row",
    "handshakes",
    "seeks",
    "heats",
    "bots",
)
