"""Players and games, through the public API alone."""

import json
from unittest import mock

import httpx
from websockets.sync.client import connect

from examples.play_match import choose_move
from games.actions.locking import locked
from games.actions.rounds import deal_next_round
from tests.support import contract, in_process
from tests.support.fold import fold
from tests.support.notation import deck, move_json

PASSWORD = "seven red cards in a row"
# Two seats that both hold R1 and R2 in the row, so that they can race.
RIVALS = [deck("R1 R2 B1"), deck("R1 R2 G1")]
# Under three-card rows, this deck can play its whole stack from the top.
SPRINTER = deck("Y1 G1 B1  R1 R2 R3 R4 R5 R6 R7 R8 R9 R10")
# A seed that deals two 1s into the row of each of the first three seats.
ONES_IN_THE_ROW = (20317).to_bytes(32)


class Site:
    """The API, in this process or at a real server's address."""

    def __init__(self, url=None, application=None):
        self.url = url
        transport = None if url else in_process.Transport(application)
        self.http = httpx.Client(
            base_url=f"{url or 'http://testserver'}/api/v1",
            transport=transport,
            timeout=45,
            verify=False,
            limits=httpx.Limits(max_connections=None),
        )
        self.anonymous = Player(self)

    def guest(self, name=""):
        return Player(self, **self.anonymous.ok("POST", "/guests", {"name": name}))

    def user(self, username):
        body = {"username": username, "password": PASSWORD}
        return Player(self, **self.anonymous.ok("POST", "/users", body))

    def lobby(self, players=2, **options):
        if isinstance(players, int):
            players = [self.guest() for _ in range(players)]
        created = players[0].ok("POST", "/games", options)
        match = Match(created["id"], players)
        for player in players[1:]:
            match.act(player, "POST", "/join", {"invite": created["invite"]}).raise_for_status()
        return match

    def game(self, decks=None, players=2, rules=None, **options):
        """A started game. With `decks`, its first round is set, with rows of three."""
        if decks:
            options["deals"] = [decks]
            rules = {"row_size": 3, **(rules or {})}
            players = len(decks) if isinstance(players, int) else players
        match = self.lobby(players, rules=rules or {}, **options)
        match.act(0, "POST", "/start").raise_for_status()
        return match


class Player:
    def __init__(self, site, user=None, token=None):
        self.site, self.user, self.token = site, user, token
        self.headers = {"Authorization": f"Bearer {token}"} if token else {}

    def at(self, site):
        return Player(site, self.user, self.token)

    def send(self, method, path, body=None, headers=None, **options):
        headers = {**self.headers, **(headers or {})}
        response = self.site.http.request(method, path, json=body, headers=headers, **options)
        contract.check_answer(response)
        return response

    def ok(self, method, path, body=None):
        response = self.send(method, path, body)
        assert response.is_success, response.text
        return response.json() if response.content else None

    def get(self, path):
        return self.ok("GET", path)

    def socket(self, match, query="", **options):
        return self.stream(match.path, query, **options)

    def stream(self, path, query="", shape=None, **options):
        """Every frame is checked against `shape`, which a feature's own stream must name."""
        url = f"ws{self.site.url.removeprefix('http')}/api/v1{path}/stream{query}"
        options.setdefault("additional_headers", self.headers)
        shapes = {"me": "Player", "games": "Server", "tournaments": "Tournament", "sheets": "Sheet"}
        shape = shape or shapes.get(path.split("/")[1], "Lobby") + "Frame"
        return Socket(connect(url, proxy=None, **{"max_queue": None, **options}), shape)

    @property
    def name(self):
        return self.user["username"]

    def sign_in_as(self, account):
        """As the browser signs a guest in."""
        body = {"username": account.name, "password": PASSWORD, "merge_guest": True}
        self.ok("POST", "/tokens", body)

    def with_scopes(self, *scopes):
        return Player(
            self.site, self.user, self.ok("POST", "/me/tokens", {"scopes": scopes})["token"]
        )

    def notices(self):
        return [notice["type"] for notice in self.get("/me/events")["events"]]


class Socket:
    def __init__(self, connecting, shape):
        self.connection, self.shape = connecting.__enter__(), shape

    def send(self, frame):
        self.connection.send(json.dumps(frame))

    def next(self):
        frame = json.loads(self.connection.recv(timeout=30))
        shared = {"club_changed": "ClubChangedFrame", "heartbeat": "HeartbeatFrame"}
        contract.check_shape(shared.get(frame["type"], self.shape), frame)
        return frame

    def until(self, *types):
        while (frame := self.next())["type"] not in types:
            pass
        return frame

    def move(self, text, round=1, **fields):
        self.send({"id": "m", "round": round, "move": move_json(text), **fields})
        return self.until("accepted", "refused")

    def events_through(self, seq):
        events = []
        while not events or events[-1]["seq"] < seq:
            if "at" in (frame := self.next()):
                events.append(frame)
        return events

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.connection.close()


class Match:
    def __init__(self, game_id, players):
        self.id, self.players = game_id, players
        self.path = f"/games/{game_id}"

    def read(self, suffix=""):
        """As nobody in particular, unless the game is private."""
        response = self.players[0].site.anonymous.send("GET", self.path + suffix)
        if response.status_code == 404:
            return self.players[0].get(self.path + suffix)
        return response.raise_for_status().json()

    def events(self, after=0):
        events = []
        while page := self.read(f"/events?after={after + len(events)}&limit=1000")["events"]:
            events += page
        return events

    def send(self, who, method, suffix, body=None, **options):
        player = self.players[who] if isinstance(who, int) else who
        return player.send(method, self.path + suffix, body, **options)

    def act(self, who, method, suffix, body=None, **options):
        """Also proves that old game plus events is new game, and that an error changes nothing."""
        before = self.read()
        response = self.send(who, method, suffix, body, **options)
        after = self.read()
        events = [event for event in self.events(before["seq"]) if event["seq"] <= after["seq"]]
        # A removal replaces the codes, which no event carries.
        assert {**fold(before, events), "invite": after["invite"], "watch": after["watch"]} == after
        assert response.is_success or before == after
        return response

    def move(self, who, text, round=1, key=None):
        headers = {} if key is None else {"Idempotency-Key": key}
        return self.act(who, "POST", f"/rounds/{round}/moves", move_json(text), headers=headers)

    def play(self, who, *texts, round=1):
        return [self.move(who, text, round).raise_for_status().json() for text in texts]

    def everyone(self, suffix):
        game = self.read()
        for seat, player in zip(game["seats"], self.players, strict=False):
            if not seat["left"]:
                self.act(player, "POST", f"/rounds/{game['round']['number']}/{suffix}")

    def abort(self):
        self.everyone("abort-vote")

    def confirm(self):
        self.everyone("confirm")

    def sprint(self, who=0, round=1):
        """Play SPRINTER's stack, and call."""
        self.play(who, *(f"play R{value}" for value in range(1, 11)), "call", round=round)

    def play_out(self, after_each=lambda: None):
        """Greedy players take turns until the match ends."""
        while True:
            for player in self.players:
                game = player.get(self.path)
                if game["status"] not in ("playing", "scoring"):
                    return
                path = f"{self.path}/rounds/{game['round']['number']}"
                if game["status"] == "playing":
                    player.ok("POST", f"{path}/moves", choose_move(game))
                else:
                    player.ok("POST", f"{path}/confirm")
                after_each()


def dealt_game(site, players, rules=None, **options):
    """One round that can be rated, with two 1s in each row. Its countdown is cut short."""
    rules = {"goal": {"rounds": 1}, "countdown_seconds": 3, **(rules or {})}
    with mock.patch("games.actions.rounds.new_seed", return_value=ONES_IN_THE_ROW):
        match = site.game(players=players, rules=rules, **options)
    deal_now(match)
    return match


def deal_now(match):
    seed = mock.patch("games.actions.rounds.new_seed", return_value=ONES_IN_THE_ROW)
    with seed, locked(match.id) as game:
        if game.game.deal_at:
            deal_next_round(game)


def lay_ones(match, seat, count):
    [cards] = [each for each in match.read()["round"]["cards"] if each["seat"] == seat]
    for card in [slot[-1] for slot in cards["row"] if slot and slot[-1][1:] == "1"][:count]:
        body = {"type": "play", "card": card}
        match.send(seat, "POST", "/rounds/1/moves", body).raise_for_status()


def quick_game(site, players, winner=0, last_vote=True, idle=(), rules=None, **options):
    """A shuffled round that all abort. Each seat but the `idle` lays a card, and `winner` two."""
    match = dealt_game(site, players, rules, **options)
    for seat in range(len(players)):
        lay_ones(match, seat, 0 if seat in idle else 1 + (seat == winner))
    for player in players[0 if last_vote else 1 :]:
        match.send(player, "POST", "/rounds/1/abort-vote")
    return match


def problem(response):
    return response.status_code, response.json()["code"]
