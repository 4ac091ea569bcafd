"""What Channels' documentation says is true here, with Redis or without."""

from contextlib import ExitStack

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.support import services
from tests.support.server import ROOT, Server

pytestmark = pytest.mark.slow


def close_code(socket):
    with pytest.raises(ConnectionClosed) as closed:  # noqa: PT012
        while True:
            socket.recv(20)
    return closed.value.rcvd.code


@pytest.mark.parametrize(
    "with_redis", [False, pytest.param(True, marks=pytest.mark.needs("redis-server"))]
)
def test_an_ordinary_consumer_works(tmp_path, with_redis):
    own = {"DJANGO_SETTINGS_MODULE": "tests.site.chat.settings", "PYTHONPATH": str(ROOT)}
    with ExitStack() as stack:
        if with_redis:
            stack.callback((redis := services.Redis().start()).kill)
            own["REDIS_URL"] = redis.url
        server = stack.enter_context(Server(tmp_path, **own))
        plain, ours, sync, failing = (
            stack.enter_context(connect(f"ws://127.0.0.1:{server.port}/{name}/hall", proxy=None))
            for name in ("AsyncRoom", "OurRoom", "SyncRoom", "Failing")
        )
        assert close_code(failing) == 4503

        for speak, words in (
            (lambda: plain.send("hello"), "hello"),
            (lambda: httpx.get(f"{server.url}/shout/hall", timeout=60), "from a view"),
        ):
            speak()
            assert [each.recv(20) for each in (plain, ours, sync)] == [words] * 3
        plain.send(b"\x00\xff")
        assert plain.recv(20) == b"\x00\xff"
        ours.close()
        assert plain.recv(20).startswith("bye")

        server.process.terminate()
        assert [close_code(each) for each in (plain, sync)] == [4503, 4503]
        assert server.log().count("Traceback") == 1
