"""The package as a user installs it. Slow, so it runs only by name: `./run test tests/package`."""

import re
import shutil
import subprocess
import sys

import pytest

from ligretto_site import VERSION
from tests.package.library_page import follow_the_page
from tests.support.players import Site
from tests.support.server import ROOT, Server

pytestmark = [pytest.mark.needs("git"), pytest.mark.timeout(1200)]


def run(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


def a_wheel(folder):
    source = folder / "source"
    unwanted = shutil.ignore_patterns(".*", "node_modules", "*.egg-info", "__pycache__")
    shutil.copytree(ROOT, source, ignore=unwanted)
    run(sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "-w", folder, source)
    return next(folder.glob("*.whl"))


def a_git_url(folder):
    """Not this checkout's: if it is shallow, pip's partial clone makes thousands of fetches."""
    source = folder / "source"
    run("git", "checkout-index", "--all", f"--prefix={source}/", cwd=ROOT)
    git = ["git", "-C", source, "-c", "user.name=Tests", "-c", "user.email=tests@example.com"]
    run(*git, "init", "--quiet")
    run(*git, "add", "--all", "--force")
    run(*git, "commit", "--quiet", "--no-gpg-sign", "--message", "The tracked files")
    return f"git+file://{source}"


def files_in(folder):
    return {file: file.stat().st_mtime_ns for file in folder.rglob("*")}


def test_it_serves_everything_from_any_folder_and_writes_nothing_into_its_own(tmp_path, live):
    """The sources share one environment, since installing the requirements is the slow part."""
    run(sys.executable, "-m", "venv", venv := tmp_path / "venv")
    for source in (a_wheel, a_git_url):
        (folder := tmp_path / source.__name__).mkdir()
        run(venv / "bin/pip", "install", "--quiet", "-c", ROOT / "constraints.txt", source(folder))
        check_serves(venv, tmp_path / "data")
        follow_the_page(venv / "bin", folder, live)
        assert not re.search("numpy|pettingzoo", run(venv / "bin/pip", "list"))
        run(venv / "bin/pip", "uninstall", "--quiet", "--yes", "ligretto")


def check_serves(venv, data):
    installed = files_in(venv)
    with Server(data, command=[venv / "bin/ligretto"], DATABASE_URL="", migrates=True) as server:
        assert server.run("--version").stdout == f"ligretto {VERSION}\n"
        site = Site(server.url)
        match = site.game(preset="online", rules={"goal": {"rounds": 1}})
        with site.anonymous.socket(match) as socket:
            match.play_out()
            assert socket.until("game_ended")["status"] == "finished"
        (server.folder / "game.json").write_text(site.http.get(f"{match.path}/record").text)
        assert server.run("verify", "game.json").returncode == 0

        static = ROOT / "games/static"
        needed = {f"/static/{file.relative_to(static)}" for file in static.rglob("*.[jc]s*")}
        for page in ("/", "/admin/login/", "/api/v1/docs"):
            html = site.http.get(server.url + page).raise_for_status().text
            needed |= set(re.findall(r'"(/static/[^"]+)"', html))
        for path in [*needed, "/api/v1/schema", "/client.js"]:
            site.http.get(server.url + path).raise_for_status()
        assert (
            server.run("arena", ROOT / "examples/greedy.py", "easy", "--rounds", "2").returncode
            == 0
        )
    assert files_in(venv) == installed
