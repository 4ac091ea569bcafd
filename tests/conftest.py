import os

import pytest
from hypothesis import settings as hypothesis_settings

from tests.support import services
from tests.support.clock import Clock
from tests.support.players import Site
from tests.support.server import Server

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")


LEFT_OUT = pytest.StashKey[dict]()


def pytest_report_header():
    return f"database: {'PostgreSQL' if services.available('postgresql') else 'SQLite'}"


def pytest_collection_modifyitems(config, items):
    left_out = config.stash.setdefault(LEFT_OUT, {})
    for item in list(items):
        needs = [service for mark in item.iter_markers("needs") for service in mark.args]
        if missing := [service for service in needs if not services.available(service)]:
            chosen = "postgresql" in missing and services.on_sqlite_by_choice()
            if os.environ.get("CI") and not chosen:
                raise pytest.UsageError(f"{item.nodeid} needs {missing[0]}, which CI must have.")
            left_out.setdefault(missing[0], set()).add(item.location[0])
            items.remove(item)
            config.hook.pytest_deselected(items=[item])


def pytest_terminal_summary(terminalreporter, config):
    for service, files in config.stash.get(LEFT_OUT, {}).items():
        terminalreporter.write_line(f"Left out, for want of {service}: {', '.join(sorted(files))}")


@pytest.fixture
def site(db):
    """The API in this process, inside a transaction that is rolled back."""
    return Site()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def live(server):
    """The API on a real Daphne process, which the tests share."""
    site = Site(server.url)
    with site.http:
        yield site


@pytest.fixture
def clock(monkeypatch):
    return Clock(monkeypatch)
