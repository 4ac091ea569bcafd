"""Two sites on one Redis."""

import psycopg
import pytest
from django.db import connection
from redis import Redis

from ligretto_site.core.prefix import site_prefix
from tests.operations.conftest import on_both_databases
from tests.support import services, templates
from tests.support.players import Site
from tests.support.server import Server
from tests.support.services import eventually


@on_both_databases
@pytest.mark.needs("redis-server")
def test_a_restored_copy_shares_no_channel_and_no_count(tmp_path, redis, empty_database):
    shared = {"REDIS_URL": redis.url, "LIGRETTO_RATE_LIMITS": "on"}
    first, copy = (Server(tmp_path / n, DATABASE_URL=empty_database(), **shared) for n in "ab")
    with first, Redis.from_url(redis.url) as client:
        match = Site(first.url).game()
        first.run("backup", tmp_path / "backup").check_returncode()
        copy.run("restore", tmp_path / "backup").check_returncode()
        with copy:
            here, there = Site(first.url), Site(copy.url)
            with here.anonymous.socket(match) as near, there.anonymous.socket(match) as afar:
                eventually(lambda: len(client.pubsub_channels(f"*{match.id}")) == 2)
                match.play(0, "flip")
                match.players = [player.at(there) for player in match.players]
                match.play(1, "flip")
                assert (near.until("move")["seat"], afar.until("move")["seat"]) == (0, 1)

            def guess(site):
                body = {"username": "ana", "password": "wrong"}
                return site.anonymous.send("POST", "/tokens", body).status_code

            assert [guess(here) for _ in range(11)][-1] == 429
            assert guess(there) == 401


@pytest.mark.needs("postgresql")
def test_the_prefix_follows_the_redis_number_and_not_how_a_server_connects(
    db, settings, monkeypatch
):
    def prefix(redis_url, **database):
        settings.REDIS_URL = redis_url
        for name, value in database.items():
            monkeypatch.setitem(connection.settings_dict, name, value)
        return site_prefix.__wrapped__()

    with psycopg.connect(services.shared_postgresql().url("postgres")) as admin:
        admin.execute("CREATE ROLE unprivileged LOGIN")
    first = prefix("redis://127.0.0.1")
    assert prefix("redis://localhost:6379/0", HOST="localhost", USER="unprivileged") == first
    assert prefix("redis://127.0.0.1/1") != first


@pytest.mark.needs("postgresql")
def test_where_the_clusters_id_is_hidden_each_database_still_has_a_prefix(
    db, settings, monkeypatch
):
    settings.REDIS_URL = "redis://127.0.0.1"
    cluster = services.shared_postgresql()
    urls = [cluster.new_database(templates.postgresql()) for _ in range(2)]
    monkeypatch.setitem(connection.settings_dict, "USER", "on_a_host")

    def prefix(url):
        monkeypatch.setitem(connection.settings_dict, "NAME", url.rpartition("/")[2])
        return site_prefix.__wrapped__()

    for url in urls:
        with psycopg.connect(url) as host:
            if url == urls[0]:
                host.execute("CREATE ROLE on_a_host LOGIN IN ROLE pg_read_all_data")
            host.execute("REVOKE EXECUTE ON FUNCTION pg_control_system() FROM PUBLIC")
    assert prefix(urls[0]) == prefix(urls[0]) != prefix(urls[1])
