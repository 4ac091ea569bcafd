"""Seeks and notices, across processes and a crash."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from tests.support.players import Site
from tests.support.server import Server
from tests.support.services import eventually

pytestmark = pytest.mark.needs("postgresql", "redis-server")


def test_a_crowd_on_two_processes_is_seated_once_and_who_cancels_is_not(pair):
    players = [pair[0].guest().at(pair[number % 2]) for number in range(60)]

    def seek(number):
        """Each asks twice, with one key, at both servers. Every third tries to cancel."""
        key, player = {"Idempotency-Key": "k"}, players[number]
        [made] = {player.at(site).send("POST", "/seeks", {}, key).json()["id"] for site in pair}
        if number % 3 == 0:
            player.ok("DELETE", f"/seeks/{made}")
        return player.get(f"/seeks/{made}?wait=5")

    with ThreadPoolExecutor(len(players)) as crowd:
        seeks = list(crowd.map(seek, range(len(players))))
    assert Counter(each["status"] for each in seeks)["waiting"] <= 1
    assert set(Counter(each["game"] for each in seeks if each["game"]).values()) == {2}
    for player, its in zip(players, seeks, strict=True):
        games = [game["id"] for game in player.get("/me/games")["results"]]
        assert games == ([its["game"]] if its["game"] else [])
        assert player.notices().count("matched") == len(games)


def test_notices_and_the_lobby_cross_processes(pair):
    me = pair[0].guest()
    with me.stream("/me", "?after=0") as mine, me.stream("/lobby") as lobby:
        assert lobby.next()["games"] == []
        match = pair[1].lobby(1)
        match.send(0, "POST", "/invitations", {"username": me.name})
        assert mine.until("invited")["game"] == lobby.until("game_listed")["game"]["id"] == match.id


def test_a_notice_that_a_killed_server_had_yet_to_send_comes_after_the_restart(tmp_path):
    with Server(tmp_path) as server:
        site = Site(server.url)
        me, match = site.guest(), site.lobby(1)
        with psycopg.connect(server.environment["DATABASE_URL"]) as holder:
            holder.execute("LOCK TABLE games_notice IN EXCLUSIVE MODE")
            match.send(0, "POST", "/invitations", {"username": me.name}).raise_for_status()
            server.kill()
        server.start()
        with me.stream("/me", "?after=0") as socket:
            assert socket.until("invited")["seq"] == 1
        assert eventually(me.notices) == ["invited"]
