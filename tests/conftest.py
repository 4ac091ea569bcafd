import os
import pickle
import shutil
import signal
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from random import Random

import pytest
from django.db import connections
from hypothesis import settings as hypothesis_settings

from ligretto_site.core import offload
from tests.support import in_process, rows, services, templates
from tests.support.clock import Clock
from tests.support.players import Site
from tests.support.server import ROOT, Server

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")
# A shell's background job ignores Ctrl-C, and so would every process that a test starts.
signal.signal(signal.SIGINT, signal.default_int_handler)


# Nearly every test in these starts a server or a browser, so all count as slow.
SLOW_FOLDERS = ("tests/browser/", "tests/operations/", "tests/site/server/")
LEFT_OUT = pytest.StashKey[dict]()
MISSING = pytest.StashKey[str]()


def pytest_report_header():
    return f"database: {'PostgreSQL' if services.available('postgresql') else 'SQLite'}"


def pytest_itemcollected(item):
    if item.nodeid.startswith(SLOW_FOLDERS):
        item.add_marker("slow")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    # The longest goes first, or it would run alone at the end.
    items.sort(key=lambda item: item.path.name != "test_fuzzing.py")
    left_out = config.stash.setdefault(LEFT_OUT, {})
    getattr(config, "workeroutput", {})["left_out"] = left_out
    with_slow = os.environ.get("CI") or config.args_source is pytest.Config.ArgsSource.ARGS
    for item in list(items):
        needs = [service for mark in item.iter_markers("needs") for service in mark.args]
        if missing := [service for service in needs if not services.available(service)]:
            chosen = "postgresql" in missing and services.on_sqlite_by_choice()
            if os.environ.get("CI") and not chosen:
                item.stash[MISSING] = missing[0]
                continue
            reason = f"for want of {missing[0]}"
        elif item.get_closest_marker("slow") and not with_slow:
            reason = "as slow, until named or CI=true"
        else:
            continue
        left_out.setdefault(reason, set()).add(_shortened(item.location[0]))
        items.remove(item)
        config.hook.pytest_deselected(items=[item])


def _shortened(file):
    return next((folder for folder in SLOW_FOLDERS if file.startswith(folder)), file)


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    if MISSING in item.stash:
        pytest.fail(f"This needs {item.stash[MISSING]}, which CI must have.", pytrace=False)


def pytest_sessionfinish():
    in_process.stop_loops()


def pytest_testnodedown(node):
    """Only the workers collect, and only their parent reports."""
    node.config.stash[LEFT_OUT] = getattr(node, "workeroutput", {}).get("left_out", {})


def pytest_terminal_summary(terminalreporter, config):
    for reason, files in config.stash.get(LEFT_OUT, {}).items():
        terminalreporter.write_line(f"Left out, {reason}: {', '.join(sorted(files))}")


@pytest.fixture(scope="session")
def django_db_keepdb():
    """The application's threads stay connected to it, and its whole folder is removed anyway."""
    return True


@pytest.fixture(scope="session")
def django_db_modify_db_settings():
    """The test database starts as a copy of a migrated one."""
    database = connections["default"].settings_dict
    if services.available("postgresql"):
        database["TEST"]["TEMPLATE"] = templates.postgresql()
    else:
        shutil.copy(templates.sqlite(), database["TEST"]["NAME"])


@pytest.fixture
def db(django_db_setup, django_db_blocker):
    """With real commits, since the application's threads have connections of their own."""
    with django_db_blocker.unblock():
        yield
        rows.restore({})


@pytest.fixture(autouse=True)
def offloading_here(monkeypatch):
    """A child would see no test's patches. This pickles as one does, and refuses writes too."""

    def ask(call):
        def work():
            try:
                return pickle.dumps(offload.outcome_of(pickle.loads(pickle.dumps(call))))
            finally:
                connections.close_all()

        with ThreadPoolExecutor(1) as thread:
            return pickle.loads(thread.submit(work).result())

    monkeypatch.setattr(offload, "_ask_a_child", ask)


@pytest.fixture
def site(db, monkeypatch):
    """The API in this process. Deals and bots are seeded, since a rare deal blocks at once."""
    monkeypatch.setattr("games.actions.rounds.new_seed", partial(Random(1).randbytes, 32))
    monkeypatch.setattr("games.actions.bots.chance", Random(1))
    return Site()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    quick = {"DJANGO_SETTINGS_MODULE": "tests.support.quick_passwords", "PYTHONPATH": str(ROOT)}
    with Server(tmp_path_factory.mktemp("server"), **quick) as running:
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
