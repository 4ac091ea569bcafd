"""`ligretto bot`: finding games, and playing each on a thread of its own."""

import threading
import time
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import NamedTuple
from urllib.parse import quote

from games.bot_kit.client import SILENCE_SECONDS, Client, Lost, Refused, Unreachable, say
from games.bot_kit.playing import OVER, Playing
from games.bot_kit.strategy import LONGEST_THOUGHT_SECONDS, Blunder, Strategy
from ligretto_site.core.json import Json

MOST_GAMES_AT_ONCE = 4
# A lobby in which it is left alone, or which never starts, is given up.
LOBBY_SECONDS = 600
LOOK_SECONDS = FAREWELL_SECONDS = 3


class Wishes(NamedTuple):
    strategy: str
    pace: float
    games: int | None
    seek: Json | None


class Bot:
    """Its main thread looks at how things stand whenever a notice comes or a game ends."""

    def __init__(self, server: Client, username: str, wishes: Wishes) -> None:
        self._server, self._username, self._wishes = server, username, wishes
        self._playing: dict[str, tuple[Playing, float]] = {}
        self._done: set[str] = set()
        self._finished = 0
        self._seek: str | None = None
        self._tournament: str | None = None
        # A game's id when it ends, an error that ends the bot, or None for "look again".
        self._news: SimpleQueue[str | Exception | None] = SimpleQueue()

    def play_one(self, game_id: str, invite: str | None) -> None:
        path = f"/games/{game_id}"
        self._server.call("POST", f"{path}/join", {"invite": invite})
        self._begin(game_id)
        while self._playing:
            self._wait()

    def play_tournament(self, tournament_id: str, invite: str | None) -> None:
        path = self._tournament = f"/tournaments/{tournament_id}"
        tournament = self._server.call("POST", f"{path}/join", {"invite": invite})
        say(f"Entered {self._server.address}{path}")
        threading.Thread(target=self._listen, daemon=True).start()
        looked_at = 0.0
        while self._playing or (
            tournament["status"] not in OVER and self._username in tournament["players"]
        ):
            # No notice tells that another table has ended the last heat.
            if self._wait() or time.monotonic() - looked_at > LOOK_SECONDS:
                tournament, looked_at = self._server.call("GET", path), time.monotonic()
                for game in self._server.call("GET", "/me/games?active=true")["results"]:
                    if game["part_of"] == path:
                        self._attend_to(game)
        self._tournament = None

    def play_on(self) -> None:
        threading.Thread(target=self._listen, daemon=True).start()
        while self._finished < (self._wishes.games or float("inf")):
            if self._wait():
                self._look()

    def _listen(self) -> None:
        """Any frame is a reason to look, so no notice needs resuming."""
        while True:
            try:
                with self._server.socket("/me/stream") as socket:
                    while socket.recv(timeout=SILENCE_SECONDS):
                        self._news.put(None)
            except Lost:
                continue
            except Refused as refusal:
                self._news.put(refusal)
                return

    def _wait(self) -> bool:
        """Returns whether there is news."""
        for playing, _ in self._playing.values():
            if playing.strategy.is_stuck:
                took = f"it was still running after {LONGEST_THOUGHT_SECONDS} seconds"
                move = playing.strategy.moves_made + 1
                raise Blunder(f"{playing.strategy.name}, at its move {move}: {took}")
        try:
            news = self._news.get(timeout=1)
        except Empty:
            return False
        if isinstance(news, Exception):
            raise news
        if news:
            self._ended(news)
        return True

    def _look(self) -> None:
        if self._seek and self._server.call("GET", f"/seeks/{self._seek}")["status"] != "waiting":
            self._seek = None
        for game in self._server.call("GET", "/me/games?active=true")["results"]:
            self._attend_to(game)
        wanted = (self._wishes.games or float("inf")) - self._finished
        for game in self._server.call("GET", "/me/invitations")["results"]:
            if len(self._playing) < min(wanted, MOST_GAMES_AT_ONCE):
                self._accept(game["id"])
        is_free = wanted > len(self._playing) and not any(map(self._is_under_way, self._playing))
        if self._wishes.seek is not None and is_free and not self._seek:
            self._seek = self._server.call("POST", "/seeks", self._wishes.seek)["id"]
        elif not is_free:
            self._stop_seeking()

    def _is_under_way(self, game_id: str) -> bool:
        game = self._playing[game_id][0].game
        return "seq" not in game or bool(game["deal_at"] or game["round"])

    def _attend_to(self, game: Json) -> None:
        if game["id"] not in self._playing:
            if game["id"] not in self._done:
                self._begin(game["id"])
        elif not self._is_under_way(game["id"]) and game["status"] == "lobby":
            has_waited = time.monotonic() - self._playing[game["id"]][1] > LOBBY_SECONDS
            if has_waited or game["host"] == game["you"]:  # whoever wanted this game has gone
                self._leave(game["id"])

    def _accept(self, game_id: str) -> None:
        try:
            self._server.call("POST", f"/games/{game_id}/join")
            self._done.discard(game_id)
            self._begin(game_id)
        except Refused:
            with suppress(Refused):
                self._server.call("DELETE", f"/games/{game_id}/invitations/{quote(self._username)}")

    def _begin(self, game_id: str) -> None:
        if game_id in self._playing:
            return
        say(f"Playing at {self._server.address}/games/{game_id}")
        playing = Playing(self._server, Strategy(self._wishes.strategy), game_id, self._wishes.pace)
        self._playing[game_id] = playing, time.monotonic()

        def play() -> None:
            try:
                playing.play()
            except Refused as refusal:
                if refusal.status != 404:  # which is a private game that it is no longer in
                    self._news.put(refusal)
            except Exception as error:
                self._news.put(error)
            self._news.put(game_id)

        threading.Thread(target=play, daemon=True).start()

    def _ended(self, game_id: str) -> None:
        playing, _ = self._playing.pop(game_id)
        playing.strategy.unload()
        self._done.add(game_id)
        game = playing.game
        if game["status"] not in OVER or not game["round"]:
            say(f"{game_id}: it was called off, or this bot has lost its seat.")
            return
        self._finished += 1
        outcome = (
            "won" if game["you"] in game["winners"] else "lost" if game["winners"] else "cancelled"
        )
        scores = ", ".join(f"{seat['username']} {seat['total']}" for seat in game["seats"])
        print(f"{game_id}: {outcome}. {scores}", flush=True)

    def _stop_seeking(self, patience: float = 600) -> str | None:
        """Returns its game, if it was matched first."""
        seek, self._seek = self._seek, None
        cancelled = seek and self._server.call("DELETE", f"/seeks/{seek}", patience=patience)
        return cancelled["game"] if cancelled else None

    def _leave(self, game_id: str, patience: float = 600) -> None:
        with suppress(Refused):
            self._server.call("POST", f"/games/{game_id}/leave", patience=patience)

    def say_goodbye(self) -> None:
        """Leaves its games and cancels its seek, so that nobody is left waiting for it."""
        with suppress(Refused, Unreachable):
            for game_id in filter(None, {self._stop_seeking(FAREWELL_SECONDS), *self._playing}):
                self._leave(game_id, FAREWELL_SECONDS)
            if self._tournament:
                self._server.call("POST", f"{self._tournament}/leave", patience=FAREWELL_SECONDS)
