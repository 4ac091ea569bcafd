"""Several processes on one PostgreSQL and one Redis."""

import os
import re
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import httpx
import psutil
import pytest
from prometheus_client.parser import text_string_to_metric_families
from redis import Redis

from tests.operations.traffic import traffic
from tests.support import raw, services
from tests.support.delay import at_a_distance
from tests.support.docs import block
from tests.support.notation import deck, move_json
from tests.support.players import Site
from tests.support.server import Server
from tests.support.services import eventually

pytestmark = pytest.mark.needs("postgresql", "redis-server")


def spread(match, sites):
    match.players = [player.at(sites[seat % 2]) for seat, player in enumerate(match.players)]
    return match


def group(client, match):
    """The game's channel, once a server listens to it."""
    [channel] = eventually(lambda: client.pubsub_channels(f"ligretto:*game.{match.id}"))
    return channel


def moves_key(client, match):
    [key] = client.keys(f"ligretto:*:moves:{match.id} 0")
    return key


def listening(redis, match):
    with Redis.from_url(redis.url) as client:
        return client.pubsub_numsub(group(client, match))[0][1]


def test_players_on_different_servers_have_one_winner_a_race_and_one_order(pair):
    match = spread(pair[0].game([deck("R1 G1 B1 Y1")] * 6), pair)
    sockets = [site.anonymous.socket(match, "?after=0") for site in pair]
    with ThreadPoolExecutor(6) as threads:
        for position, card in enumerate(["R1", "G1", "B1", "Y1"]):
            move = move_json(f"play {card} pile {position}")
            sent = [
                threads.submit(match.send, s, "POST", "/rounds/1/moves", move) for s in range(6)
            ]
            codes = sorted(each.result().json().get("code", "made") for each in sent)
            assert codes == ["made"] + ["too_late"] * 5
    for socket in sockets:
        with socket:
            assert socket.events_through(match.read()["seq"]) == match.events()


def test_redis_dies_and_returns(pair, redis):
    match = spread(pair[0].game(players=4), pair)
    only_on_the_first = pair[0].game()
    with pair[1].anonymous.socket(match, "?after=0") as listener:
        with traffic(match) as load, pair[1].anonymous.socket(only_on_the_first) as afar:
            redis.kill()
            load.flows()
            [move] = only_on_the_first.play(0, "flip")
            assert afar.until("move") == move
            redis.start()
            eventually(lambda: listening(redis, match) == 1)
        assert load.failures == []
        assert listener.events_through(match.read()["seq"]) == match.events()


def test_another_django_process_hears_a_game_as_the_manual_shows(tmp_path, redis):
    with Server(tmp_path, REDIS_URL=redis.url) as server, Redis.from_url(redis.url) as client:
        match = Site(server.url).game()
        script = block("docs/architecture.md", "get_channel_layer", "python")
        script = script.replace("GAME_ID", match.id)
        command = [*server.command, "shell", "-v0", "-c", script]
        with subprocess.Popen(command, env=server.environment, stdout=subprocess.PIPE) as listener:
            group(client, match)
            match.send(0, "POST", "/leave")
            heard = listener.communicate(timeout=30)[0].decode().splitlines()
        assert heard == [f"{each['seq']} {each['type']}" for each in match.events(after=3)]


@pytest.mark.parametrize("query", ["", "?decode_responses=true"])
def test_a_broadcast_crosses_to_another_server_before_and_after_a_fault(tmp_path, redis, query):
    # With no rechecks, an event can only have come by Redis.
    serving = raw.tuned("ligretto_site.realtime.hub", RECHECK_SECONDS=3600)
    serving[-1] = "import django; django.setup(); " + serving[-1]
    shared = {"REDIS_URL": redis.url + query, "DJANGO_SETTINGS_MODULE": "ligretto_site.settings"}
    with Server(tmp_path / "a", serving=serving, **shared) as a:
        shared["DATABASE_URL"] = a.environment["DATABASE_URL"]
        with Server(tmp_path / "b", serving=serving, **shared) as b:
            match, later = Site(a.url).game(), Site(a.url).game()
            there = Site(b.url).anonymous

            def arrives(match, socket):
                match.play(0, "flip")
                with suppress(TimeoutError):
                    return "move" in socket.connection.recv(timeout=0.5)

            with there.socket(match, "?after=3") as afar:
                eventually(lambda: listening(redis, match) == 1)
                [move] = match.play(0, "flip")
                assert afar.next() == move
                if query:
                    return
                with services.frozen(redis.process.pid):
                    eventually(lambda: match.play(0, "flip") and "without Redis" in a.log())
                redis.kill()
                with there.socket(later, "?after=3") as joined_meanwhile:
                    redis.start()
                    eventually(lambda: listening(redis, match) == listening(redis, later) == 1)
                    eventually(lambda: arrives(later, joined_meanwhile))
                [move] = match.play(0, "flip")
                assert afar.events_through(move["seq"]) == match.events(after=4)
            assert "Traceback" not in a.log() + b.log()


@pytest.mark.parametrize("servers", ["on"], indirect=True)
def test_rates_are_shared_and_still_hold_without_redis(pair, redis):
    def guess(site, username):
        body = {"username": username, "password": "wrong"}
        return site.anonymous.send("POST", "/tokens", body).status_code

    assert [guess(pair[n % 2], "ana") for n in range(12)] == [401] * 10 + [429] * 2
    match = pair[0].game()
    match.play(0, "flip")
    with Redis.from_url(redis.url) as client:
        assert moves_key(client, match)
    redis.kill()
    match.play(0, "flip")
    assert [guess(pair[0], "bo") for _ in range(11)] == [401] * 10 + [429]


def test_workers_share_the_load_are_replaced_and_are_counted_together(tmp_path, redis):
    settings = {"REDIS_URL": redis.url, "LIGRETTO_METRICS_TOKEN": "scraper"}
    with Server(tmp_path, "--workers", "2", **settings) as server:

        def metric(name):
            text = httpx.get(
                f"{server.url}/metrics", headers={"Authorization": "Bearer scraper"}, timeout=60
            ).text
            samples = [s for family in text_string_to_metric_families(text) for s in family.samples]
            return sum(sample.value for sample in samples if sample.name == f"ligretto_{name}")

        def clients_of(worker):
            own = [each for each in worker.net_connections() if each.laddr.port == server.port]
            return [each for each in own if each.raddr]

        match = Site(server.url).game()
        sockets = [match.players[0].socket(match) for _ in range(24)]
        for socket in sockets:
            assert (socket.move("flip")["type"], socket.move("call")["type"]) == (
                "accepted",
                "refused",
            )
        workers = psutil.Process(server.process.pid).children()
        assert len(workers) == 2 and all(map(clients_of, workers))
        counts = ["moves_total", "refusals_total", "sockets", "move_seconds_count", "games"]
        assert [metric(name) for name in counts] == [24, 24, 24, 48, 1]
        assert metric("lock_wait_seconds_count") >= 48

        with traffic(match := Site(server.url).game(players=4)):
            os.kill(workers[0].pid, signal.SIGKILL)
            eventually(lambda: not workers[0].is_running() and metric("sockets") < 24)
        workers = psutil.Process(server.process.pid).children()
        assert len(workers) == 2

        server.process.kill()
        eventually(lambda: not services.is_listening(server.port))
        for socket in sockets:
            socket.connection.close()


@pytest.mark.parametrize("servers", ["on"], indirect=True)
def test_a_burst_of_moves_is_counted_together_without_running_out_of_connections(pair, redis):
    match = pair[0].game()
    ana = [match.players[0].at(site) for site in pair]
    with Redis.from_url(redis.url) as client, ThreadPoolExecutor(150) as threads:
        match.play(0, "flip")
        # As if it had moved so often that it is allowed none for a minute.
        client.set(moves_key(client, match), client.time()[0] + 60)
        flip = ("POST", "/rounds/1/moves", {"type": "flip"})
        answers = threads.map(lambda number: match.send(ana[number % 2], *flip), range(150))
        assert {answer.status_code for answer in answers} == {429}
        assert len(client.client_list()) < 20


@pytest.mark.needs("openssl")
def test_a_subscription_over_tls_that_is_silently_cut_is_made_again(tmp_path):
    chain, key = services.certificate(tmp_path)
    redis = services.Redis()
    tls = ["--tls-port", str(redis.port), "--tls-cert-file", chain, "--tls-key-file", key]
    redis.start("--port", "0", "--tls-auth-clients", "no", *tls)
    serving = raw.tuned("ligretto_site.realtime.hub", RECHECK_SECONDS=3600)
    serving[-1] = "import django; django.setup(); " + serving[-1]
    [option] = re.findall(r"\?(\w+)=", block("docs/larger-sites.md", "rediss://"))
    with ExitStack() as stack:
        stack.callback(redis.kill)
        line = stack.enter_context(at_a_distance(redis.port, 0))
        far = {"REDIS_URL": f"{line.url.replace('http', 'rediss')}?{option}={chain}"}
        far["DJANGO_SETTINGS_MODULE"] = "ligretto_site.settings"
        b = stack.enter_context(Server(tmp_path / "b", serving=serving, **far))
        near = {"REDIS_URL": f"rediss://127.0.0.1:{redis.port}?{option}={chain}"}
        near["DATABASE_URL"] = b.environment["DATABASE_URL"]
        a = stack.enter_context(Server(tmp_path / "a", **near))
        match = Site(a.url).game(rules={"idle_seconds": None})
        socket = stack.enter_context(Site(b.url).anonymous.socket(match, "?after=3"))

        def is_heard():
            [move] = match.play(0, "flip")
            with suppress(TimeoutError):
                while f'"seq":{move["seq"]},' not in socket.connection.recv(timeout=1):
                    pass
                return True

        eventually(is_heard)
        line.silence()
        assert not is_heard()
        eventually(is_heard, seconds=40)
    assert "subscription to Redis has gone silent" in b.log() and "Traceback" not in b.log()
    assert "silent" not in a.log()
