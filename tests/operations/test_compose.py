"""Compose's settings, and an Intel Mac. `tests/package/test_image.py` runs the image."""

import re
import subprocess
import sys

from tests.operations.test_deploying import COMPOSE
from tests.support.server import ROOT


def test_every_documented_setting_reaches_the_server():
    page = (ROOT / "docs/settings.md").read_text()
    documented = set(re.findall(r"[A-Z_]+", " ".join(re.findall(r"(?m)^\| `[A-Z_`, ]+` \|", page))))
    documented -= {"PORT", "LIGRETTO_HOST"}  # Compose maps a port instead
    assert documented - COMPOSE["app"]["environment"].keys() == {"LIGRETTO_DATA_DIR"}


def test_an_intel_mac_is_told_what_it_needs_before_pip_runs(tmp_path):
    for name in ("run", "pyproject.toml", "constraints.txt"):
        (tmp_path / name).write_bytes((ROOT / name).read_bytes())
    pretend = (
        "import platform, runpy, subprocess; subprocess.call = lambda *_, **__: 1;"
        "platform.system, platform.machine = lambda: 'Darwin', lambda: 'x86_64';"
        "runpy.run_path('run')"
    )
    command = [sys.executable, "-c", pretend, "serve"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert "Intel Macs" in done.stderr
