"""The library's page, followed from `Round.deal` to a bot that plays online."""

import os
import subprocess

from tests.support.bots import bot_account
from tests.support.docs import blocks
from tests.support.services import eventually


def follow_the_page(programs, folder, live):
    outside = {name: it for name, it in os.environ.items() if not name.startswith("DJANGO")}
    scripts = blocks("docs/library.md", "python")
    [bot] = [each for each in scripts if "class Bot" in each]
    (folder / "looking.py").write_text(bot)
    whole = "\n".join(each for each in scripts if each != bot)
    printed = subprocess.check_output([programs / "python", "-c", whole], cwd=folder, env=outside)
    assert b"share_won" in printed

    [command] = [it for it in blocks("docs/library.md") if "ligretto bot" in it]
    account, match = bot_account(live, folder.name), live.lobby(1, preset="online")
    _, *words = command.replace("http://127.0.0.1:8000", live.url).split()
    environment = outside | {"LIGRETTO_TOKEN": account.token}
    with subprocess.Popen([programs / "ligretto", *words], cwd=folder, env=environment) as process:
        try:
            match.send(0, "POST", "/invitations", {"username": account.name})
            eventually(lambda: match.send(0, "POST", "/start").is_success, 60)
            eventually(lambda: match.read()["round"]["cards"][1]["played"] >= 3, 60)
        finally:
            process.terminate()
