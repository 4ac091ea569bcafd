import pytest

from tests.support import services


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
