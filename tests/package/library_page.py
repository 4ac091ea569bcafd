"""The library's page, followed from `Round.deal` to a bot that plays online."""

import os
import subprocess

from tests.support.bots import bot_account
from tests.support.docs import blocks
from tests.support.notation import deck
from tests.support.services import eventually

# The bot's rival never moves, and some random deals would leave the bot nothing to lay alone.
# This one has the low cards in the hand, where laying them makes the bot look ahead.
HIGH_ON_THE_TABLE = deck("R10 Y10 G10 B10 R9  Y9 G9 B9 R8 Y8 G8 B8 R7 Y7 G7")


def follow_the_page(programs, folder, live):
    outside = {name: it for name, it in os.environ.items() if not name.startswith("DJANGO")}
    scripts = blocks("docs/library.md", "python")
    [bot] = [each for each in scripts if "class Bot" in each]
    (folder / "looking.py").write_text(bot)
    whole = "\n".join(each for each in scripts if each != bot)
    printed = subprocess.check_output([programs / "python", "-c", whole], cwd=folder, env=outside)
    assert b"share_won" in printed

    [command] = [it for it in blocks("docs/library.md") if "ligretto bot" in it]
    account = bot_account(live, folder.name)
    match = live.lobby(1, preset="online", deals=[[HIGH_ON_THE_TABLE] * 2])
    _, *words = command.replace("http://127.0.0.1:8000", live.url).split()
    environment = outside | {"LIGRETTO_TOKEN": account.token}
    with subprocess.Popen([programs / "ligretto", *words], cwd=folder, env=environment) as process:
        try:
            match.send(0, "POST", "/invitations", {"username": account.name})
            eventually(lambda: match.send(0, "POST", "/start").is_success, 60)
            eventually(lambda: match.read()["round"]["cards"][1]["played"] >= 3, 60)
        finally:
            process.terminate()
