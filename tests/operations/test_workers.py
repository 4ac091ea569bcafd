"""Workers that lose their metrics folder, or cannot start."""

import re
import shutil
import socket
import sys
from contextlib import closing
from types import SimpleNamespace

import httpx
import psutil
import pytest

from ligretto_site.server import metrics_folder, supervisor
from ligretto_site.server.metrics_folder import MetricsFolder
from tests.support import raw
from tests.support.players import Site
from tests.support.server import Server
from tests.support.services import eventually, is_listening


@pytest.mark.needs("postgresql", "redis-server")
def test_counting_and_replacing_go_on_when_the_metrics_folder_is_deleted(tmp_path, redis):
    settings = {"REDIS_URL": redis.url, "LIGRETTO_METRICS_TOKEN": "t", "TMPDIR": str(tmp_path)}
    with Server(tmp_path, "--workers", "2", **settings) as server:

        def moves():
            scrape = httpx.get(
                f"{server.url}/metrics", headers={"Authorization": "Bearer t"}, timeout=60
            )
            return re.findall(r"^ligretto_moves_total (\d+)", scrape.raise_for_status().text, re.M)

        parent, match = psutil.Process(server.process.pid), Site(server.url).game()
        match.play(0, "flip")
        eventually(lambda: sum(file.path.endswith(".db") for file in parent.open_files()) == 6)
        [folder] = tmp_path.glob("ligretto-metrics-*")
        shutil.rmtree(folder)
        match.play(0, "flip")
        eventually(lambda: moves() == ["2"], seconds=10)

        shutil.rmtree(folder, ignore_errors=True)
        workers = parent.children()
        for worker in workers:
            worker.kill()
        eventually(lambda: not any(worker.is_running() for worker in workers))
        match.play(0, "flip")
        assert moves() == ["3"]


@pytest.mark.needs("postgresql", "redis-server")
def test_while_no_worker_can_start_connections_are_refused_and_then_it_recovers(tmp_path, redis):
    broken = tmp_path / "broken"
    check = f'test ! -e {broken} && exec "$0" "$@"'
    command = ["sh", "-c", check, *supervisor.COMMAND]
    serving = [*raw.tuned(supervisor.__name__, COMMAND=command), "--workers", "2"]
    with Server(tmp_path, serving=serving, REDIS_URL=redis.url) as server:
        broken.touch()
        for worker in psutil.Process(server.process.pid).children():
            worker.kill()
        eventually(lambda: not is_listening(server.port), seconds=10)
        broken.unlink()
        eventually(server.is_ready, seconds=60)


@pytest.mark.parametrize(
    "command",
    [["false"], ["/no/such/python"], [sys.executable, "-c", "import time; time.sleep(60)"]],
    ids=["dies", "is missing", "hangs"],
)
def test_the_pause_between_failed_starts_doubles_up_to_a_limit(monkeypatch, caplog, command):
    now = [0.0]
    monkeypatch.setattr(supervisor, "COMMAND", command)
    monkeypatch.setattr(supervisor, "time", SimpleNamespace(monotonic=lambda: now[0]))
    listener = socket.create_server(("127.0.0.1", 0), reuse_port=True)
    with closing(MetricsFolder()) as metrics:
        slot = supervisor.WorkerSlot(listener, metrics)

        def pauses():
            now[0] += 100
            slot.keep_filled()
            return [float(each) for each in re.findall(r"Replacing it in (\S+) s", caplog.text)]

        try:
            eventually(lambda: len(pauses()) >= 9, seconds=10)
            assert pauses()[:9] == [0, 0.5, 1, 2, 4, 8, 16, 30, 30]
            assert not is_listening(slot.listener.getsockname()[1])
        finally:
            slot.listener.close()
            if slot.worker:
                slot.worker.process.kill()
                slot.worker.process.wait()


def test_a_worker_starts_without_a_folder_that_cannot_be_made_again(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    with closing(MetricsFolder()) as metrics:
        [folder] = tmp_path.iterdir()
        folder.rmdir()
        folder.touch()
        metrics.mend()
        assert metrics_folder.VARIABLE not in metrics.environment()
