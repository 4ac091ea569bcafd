"""The manual's worked feature, applied to a copy of the project."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from tests.support.server import ROOT

pytestmark = [pytest.mark.slow, pytest.mark.needs("chromium")]
PAGE = (ROOT / "docs/adding-a-feature.md").read_text()


def test_the_page_builds_a_feature_whose_tests_pass(tmp_path):
    unwanted = shutil.ignore_patterns("node_modules", "fixtures")
    for name in ("accounts", "clients", "examples", "games", "ligretto_site", "locale", "tests"):
        shutil.copytree(ROOT / name, tmp_path / name, symlinks=True, ignore=unwanted)
    for name in ("pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, tmp_path)
    dropped = ("PYTEST_", "DJANGO_", "DATABASE_URL")
    environment = {name: it for name, it in os.environ.items() if not name.startswith(dropped)}
    environment |= {"PYTHONPATH": str(tmp_path), "TEST_DATABASE": "sqlite"}

    def run(*command):
        done = subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    run("sh", "-c", re.search(r"```sh\n(mkdir.*?)```", PAGE, re.DOTALL)[1])
    settings, line = tmp_path / "ligretto_site/settings.py", re.search(r"```text\n(.*\n)", PAGE)[1]
    settings.write_text(re.sub(r"(FEATURES = \[[^]]*)", rf"\1{line}", settings.read_text()))
    for name, code in re.findall(r"^`(\S+)`\n\n```\w+\n(.*?)^```", PAGE, re.DOTALL | re.MULTILINE):
        (tmp_path / name).write_text(code)

    run(sys.executable, "-m", "ligretto_site", "makemigrations", "notes")
    assert run(sys.executable, "-m", "ligretto_site", "update_catalogues").count(": 4 to") == 2
    knows_it = "tests/accounts/test_erasure.py::test_erasure_and_the_export_know_every_model"
    assert "4 passed" in run(
        sys.executable, "-m", "pytest", "-n0", "tests/browser/test_notes.py", knows_it
    )
