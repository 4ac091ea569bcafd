"""The examples and the manual's commands, against a real server."""

import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest

from tests.support.docs import block, blocks, shell
from tests.support.players import SPRINTER, Match, Site
from tests.support.server import ROOT, Server
from tests.support.services import eventually

pytestmark = pytest.mark.slow

ADDRESS = "http://127.0.0.1:8000"
BOTS = {
    "python": [
        sys.executable,
        ROOT / "examples/bot.py",
        "{link}",
        "--pace",
        "0.01",
        "--points",
        "5",
    ],
    "node": ["node", ROOT / "examples/bot.mjs", "{link}", "0.01"],
}


@pytest.mark.needs("curl", "jq")
def test_the_readmes_first_move(server):
    printed = shell(block("README.md", "curl").replace(ADDRESS, server.url), server)
    assert '"discard_count": 3' in printed


@pytest.mark.needs("curl", "jq")
def test_the_curl_walk_through_prints_what_it_says(server):
    script = "".join(blocks("docs/curl.md")).replace(ADDRESS, server.url)
    assert shell(script, server).splitlines() == re.findall(r"^# (.*)", script, re.MULTILINE)


def test_the_few_lines_that_check_a_shuffle():
    names = {}
    exec(block("docs/api.md", "hmac", "python"), names)
    assert " ".join(names["deck"][:20]) in (ROOT / "docs/rules.md").read_text()


@pytest.mark.needs("curl", "jq")
def test_the_manuals_way_to_a_bot_account(server):
    page = "docs/your-own-bot.md"
    assert "95% interval" in shell(f"cd {ROOT}\n" + block(page, "ligretto arena"), server)
    assert '"automated":true' in shell(block(page, "/me/bot").replace(ADDRESS, server.url), server)


def test_every_link_in_the_manual_leads_somewhere():
    for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
        for target in re.findall(r"\]\(([^)#]+)", page.read_text()):
            assert (page.parent / target).exists(), f"{page.name}: {target}"


@contextmanager
def bot(name, link):
    command = [str(word).format(link=link) for word in BOTS[name]]
    options = {"stdout": subprocess.PIPE, "text": True, "start_new_session": True}
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGKILL)


@pytest.mark.needs("node_modules")
def test_the_two_bots_play_each_other_through_a_crash_and_the_rate_limits(tmp_path):
    with Server(tmp_path, LIGRETTO_RATE_LIMITS="on") as server, bot("python", server.url) as host:
        link = host.stdout.readline().strip()
        match = Match(link.rsplit("/", 1)[1], [Site(server.url).anonymous])
        with bot("node", link) as guest:
            eventually(lambda: match.read()["seq"] > 12)
            server.restart()
            assert (host.wait(150), guest.wait(20)) == (0, 0)
            assert host.stdout.read() == guest.stdout.readlines()[-1]
        assert match.read()["status"] == "finished"


@pytest.mark.parametrize(
    "name", ["python", pytest.param("node", marks=pytest.mark.needs("node_modules"))]
)
def test_a_bot_joins_a_persons_private_game_by_its_link(live, name):
    rules = {"goal": {"rounds": 1}}
    match = live.lobby(
        1, visibility="private", preset="online", rules=rules, deals=[[SPRINTER] * 2]
    )
    with bot(name, f"{live.url}{match.path}?invite={match.read()['invite']}") as playing:
        playing.stdout.readline()
        match.send(0, "POST", "/start")
        assert playing.stdout.read().startswith(f"Winners: {name}-bot")
