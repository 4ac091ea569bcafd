import subprocess

import pytest

from tests.support import services
from tests.support.server import ROOT


@pytest.mark.needs("firefox-esr", "node_modules")
def test_a_guided_round_its_review_and_its_replay(server):
    command = [
        "node",
        ROOT / "tests/browser/firefox.js",
        services.program("firefox-esr"),
        server.url,
    ]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
