"""Both kits as a client for a person uses them, over a slow link."""

import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from ligretto_client.unanswered import Sent, Unanswered
from tests.support.delay import at_a_distance
from tests.support.players import RIVALS
from tests.support.server import ROOT, Server

PEOPLE = [
    pytest.param([sys.executable, ROOT / "tests/clients/person.py"], id="python"),
    pytest.param(
        ["node", ROOT / "tests/clients/person.js"],
        id="node",
        marks=pytest.mark.needs("node_modules"),
    ),
]


@pytest.fixture(scope="module")
def far(tmp_path_factory):
    with (
        Server(tmp_path_factory.mktemp("limited"), LIGRETTO_RATE_LIMITS="on") as server,
        at_a_distance(server.port, 50) as site,
    ):
        yield site


@pytest.fixture
def redirecting(far):
    class Redirect(BaseHTTPRequestHandler):
        def do_POST(self):
            self.send_response(301)
            self.send_header("Location", far.url + self.path)
            self.end_headers()

    with ThreadingHTTPServer(("127.0.0.1", 0), Redirect) as proxy:
        threading.Thread(target=proxy.serve_forever).start()
        yield f"http://127.0.0.1:{proxy.server_port}"
        proxy.shutdown()


@pytest.mark.slow
@pytest.mark.parametrize("person", PEOPLE)
def test_moves_show_at_once_and_the_table_goes_on_past_the_end(far, redirecting, person):
    match = far.game(RIVALS, rules={"goal": {"rounds": 1}})
    tokens = [each.token for each in match.players]
    command = [*person, far.url, *tokens, match.id, redirecting]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr


def test_a_move_that_was_put_off_goes_again_alone_unless_it_was_overtaken():
    queue, busy = Unanswered(), {"type": "refused", "code": "unavailable", "retry_after": 1}
    a, b, c, d = queue.moves[:] = [Sent(1, {"type": "flip"}) for _ in range(4)]
    assert list(queue.to_send()) == [a, b, c, d]
    assert [queue.answered(busy | {"id": each.key}, 60) for each in (a, c, d)] == [1, 1, 1]
    assert list(queue.to_send()) == []
    queue.answered({"type": "accepted", "id": b.key, "seq": 9}, 60)
    queue.settle(9)
    assert (a.refusal.code, list(queue.to_send())) == ("unavailable", [c])
