import pytest

from tests.support import services
from tests.support.players import Site
from tests.support.server import Server
from tests.support.services import eventually

on_both_databases = pytest.mark.parametrize(
    "vendor", ["sqlite", pytest.param("postgresql", marks=pytest.mark.needs("postgresql"))]
)


def mode(file):
    return file.stat().st_mode & 0o777


@pytest.fixture
def empty_database(vendor):
    """Gives a new DATABASE_URL each time that it is called."""
    return lambda: "" if vendor == "sqlite" else services.shared_postgresql().new_database()


@pytest.fixture
def redis():
    running = services.Redis().start()
    yield running
    running.kill()


@pytest.fixture
def postgresql():
    """One that this test may break."""
    running = services.PostgreSQL("max_connections=20")
    yield running
    running.remove()


@pytest.fixture
def pair(servers):
    return [Site(server.url) for server in servers]


@pytest.fixture
def servers(tmp_path, redis, request):
    """Two servers of one site, which share no secret key."""
    shared = {"DATABASE_URL": services.shared_postgresql().new_database(), "REDIS_URL": redis.url}
    limits = {"LIGRETTO_RATE_LIMITS": getattr(request, "param", "off")}
    servers = [Server(tmp_path / name, **shared, **limits) for name in "ab"]
    try:
        for server in servers:
            server.launch()
        eventually(lambda: all(server.is_ready() for server in servers), seconds=60)
        yield servers
    finally:
        for server in servers:
            server.kill()
