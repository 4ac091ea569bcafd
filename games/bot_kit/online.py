"""`ligretto bot`: finding games, and playing each in a task of its own."""

import asyncio
import sys
import time
from contextlib import suppress
from typing import Any, NamedTuple
from urllib.parse import quote

from games.bot_kit.playing import Playing
from ligretto.strategy import Strategy
from ligretto_client import Ligretto, Refused, Unreachable
from ligretto_client.connection import PASSING
from ligretto_site.core.json import Json

MOST_GAMES_AT_ONCE = 4
# So that no host can take every place. Only one of them may be a lobby.
MOST_OF_ONE_HOST = 2
# A lobby that has not started by then is given up.
LOBBY_SECONDS = 90
# No notice tells that a seek has expired, or that another table has ended a tournament.
LOOK_SECONDS = 10
FAREWELL_SECONDS = 3
OVER = ("finished", "cancelled")


class Wishes(NamedTuple):
    strategy: str
    pace: float
    games: int | None
    seek: Json | None


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


class Bot:
    """It looks at how things stand whenever a notice comes or a game ends, and now and then."""

    def __init__(self, server: Ligretto, username: str, wishes: Wishes) -> None:
        self._server, self._username, self._wishes = server, username, wishes
        self.playing: dict[str, Playing] = {}
        self._tasks: dict[asyncio.Task[None], str | None] = {}
        self._done: set[str] = set()
        self._finished = 0
        self._seek: str | None = None
        self._is_put_off = False
        self._tournament: str | None = None
        self._news = asyncio.Event()

    async def play_one(self, game_id: str, invite: str | None) -> None:
        path = f"/games/{game_id}"
        await self._server.request("POST", f"{path}/join", {"invite": invite})
        self._begin(game_id)
        while self.playing:
            await self._wait()

    async def play_tournament(self, tournament_id: str, invite: str | None) -> None:
        path = f"/tournaments/{tournament_id}"
        tournament = await self._server.request("POST", f"{path}/join", {"invite": invite})
        self._tournament = path
        say(f"Entered {self._server.url}{path}")
        self._run(self._listen())
        while self.playing or (
            tournament["status"] not in OVER and self._username in tournament["players"]
        ):
            async for game in self._server.pages("/me/games?active=true"):
                if game["part_of"] == path:
                    await self._attend_to(game)
            await self._wait()
            tournament = await self._server.request("GET", path)
        self._tournament = None

    async def play_on(self) -> None:
        self._run(self._listen())
        while self._finished < (self._wishes.games or float("inf")):
            await self._look()
            await self._wait()

    def _run(self, work: Any, game_id: str | None = None) -> None:
        task = asyncio.create_task(work)
        task.add_done_callback(lambda _: self._news.set())
        self._tasks[task] = game_id

    async def _listen(self) -> None:
        latest = (await self._server.request("GET", "/me/events?limit=1"))["seq"]
        self._news.set()  # for whatever came before that
        async for _ in self._server.notices(latest):
            self._news.set()

    async def _wait(self) -> None:
        """Raises whatever has gone wrong in a task."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self._news.wait(), LOOK_SECONDS)
        self._news.clear()
        for playing in self.playing.values():
            playing.check_it_moves()
        for task in [task for task in self._tasks if task.done()]:
            game_id, error = self._tasks.pop(task), task.exception()
            has_lost_its_seat = isinstance(error, Refused) and error.code in (
                "not_found",
                "not_seated",
            )
            if error and not (game_id and has_lost_its_seat):
                raise error
            if game_id:
                self._ended(game_id)

    async def _look(self) -> None:
        server = self._server
        if (
            self._seek
            and (await server.request("GET", f"/seeks/{self._seek}"))["status"] != "waiting"
        ):
            self._seek = None
        seated = [game async for game in server.pages("/me/games?active=true")]
        for game in seated:
            await self._attend_to(game)
        wanted = (self._wishes.games or float("inf")) - self._finished
        for game in reversed([game async for game in server.pages("/me/invitations")]):
            if len(self.playing) < min(wanted, MOST_GAMES_AT_ONCE) and _has_a_place(game, seated):
                seated += await self._accept(game["id"])
        is_free = wanted > len(self.playing) and not any(map(self._is_under_way, self.playing))
        if self._wishes.seek is not None and is_free and not self._seek:
            await self._begin_seeking()
        elif not is_free:
            await self._stop_seeking()

    async def _begin_seeking(self) -> None:
        """While there are to be no new games, it goes on looking, and asks again each time."""
        try:
            made = await self._server.request("POST", "/seeks", self._wishes.seek, patience=0)
        except (Refused, Unreachable) as error:
            if isinstance(error, Refused) and error.status not in PASSING:
                raise
            if not self._is_put_off:
                say(f"It will seek as soon as it can. {error}")
            self._is_put_off = True
        else:
            self._seek, self._is_put_off = made["id"], False

    def _is_under_way(self, game_id: str) -> bool:
        game = self.playing[game_id].game
        return game is None or bool(game["deal_at"] or game["round"])

    async def _attend_to(self, game: Json) -> None:
        if game["id"] not in self.playing:
            if game["id"] not in self._done:
                self._begin(game["id"])
        elif not self._is_under_way(game["id"]) and game["status"] == "lobby":
            has_waited = time.monotonic() - self.playing[game["id"]].began_at > LOBBY_SECONDS
            if has_waited or game["host"] == game["you"]:  # whoever wanted this game has gone
                await self._leave(game["id"])

    async def _accept(self, game_id: str) -> list[Json]:
        """The game, if it got its seat."""
        path = f"/games/{game_id}"
        try:
            game = await self._server.request("POST", f"{path}/join")
        except Refused:
            with suppress(Refused):
                await self._server.request("DELETE", f"{path}/invitations/{quote(self._username)}")
            return []
        self._done.discard(game_id)
        self._begin(game_id)
        return [game]

    def _begin(self, game_id: str) -> None:
        if game_id not in self.playing:
            say(f"Playing at {self._server.url}/games/{game_id}")
            strategy = Strategy(self._wishes.strategy)
            self.playing[game_id] = Playing(self._server, strategy, game_id, self._wishes.pace)
            self._run(self.playing[game_id].play(), game_id)

    def _ended(self, game_id: str) -> None:
        playing = self.playing.pop(game_id)
        playing.strategy.unload()
        self._done.add(game_id)
        game = playing.game
        if game is None or game["status"] not in OVER or not game["round"]:
            say(f"{game_id}: it was called off, or this bot has no seat there any more.")
            return
        self._finished += 1
        outcome = (
            "won" if game["you"] in game["winners"] else "lost" if game["winners"] else "cancelled"
        )
        scores = ", ".join(f"{seat['username']} {seat['total']}" for seat in game["seats"])
        print(f"{game_id}: {outcome}. {scores}", flush=True)

    async def _stop_seeking(self) -> str | None:
        """Returns its game, if it was matched first."""
        seek, self._seek = self._seek, None
        cancelled = seek and await self._server.request("DELETE", f"/seeks/{seek}")
        return cancelled["game"] if cancelled else None

    async def _leave(self, game_id: str) -> None:
        with suppress(Refused):
            await self._server.request("POST", f"/games/{game_id}/leave")

    async def stop(self, keeps_seats: bool) -> None:
        """Cancels its seek. Unless it will be back, it leaves, so that nobody waits for it."""
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        with suppress(Refused, Unreachable, TimeoutError):
            async with asyncio.timeout(FAREWELL_SECONDS):
                matched = await self._stop_seeking()
                if keeps_seats:
                    return
                for game_id in filter(None, {matched, *self.playing}):
                    await self._leave(game_id)
                if self._tournament:
                    await self._server.request("POST", f"{self._tournament}/leave")


def _has_a_place(invitation: Json, seated: list[Json]) -> bool:
    theirs = [game for game in seated if _host_of(game) == _host_of(invitation)]
    return len(theirs) < MOST_OF_ONE_HOST and all(game["status"] != "lobby" for game in theirs)


def _host_of(game: Json) -> str:
    return str(game["seats"][game["host"] or 0]["username"])
