"""`ligretto bot` as a real process."""

import os
import subprocess
import sys
from contextlib import contextmanager

from tests.support.server import ROOT

GREEDY = ROOT / "examples/greedy.py"


def bot_account(site, name):
    account = site.user(name)
    account.ok("POST", "/me/bot")
    return account


@contextmanager
def running(player, *arguments):
    command = [sys.executable, "-m", "ligretto_site", "bot", *map(str, arguments)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(
        command, env={**os.environ, "LIGRETTO_TOKEN": player.token}, **pipes
    ) as bot:
        try:
            yield bot
        finally:
            bot.kill()


def ending(bot):
    """Its exit code, and all that it printed."""
    printed = "".join(bot.communicate(timeout=240))
    assert "Traceback" not in printed, printed
    return bot.returncode, printed
