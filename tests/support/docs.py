"""Running the commands in the docs, so that those are the ones that are tested."""

import os
import re
import subprocess
import sys

from tests.support import services
from tests.support.server import ROOT


def blocks(page, language="sh"):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)


def block(page, holding, language="sh"):
    [found] = [text for text in blocks(page, language) if holding in text]
    return found


def shell(script, server, **environment):
    """With the server's settings, in its folder."""
    path = [os.path.dirname(sys.executable), services.postgresql_programs(), os.environ["PATH"]]
    done = subprocess.run(
        ["bash", "-eo", "pipefail", "-c", script],
        env={**server.environment, "PATH": os.pathsep.join(filter(None, path)), **environment},
        cwd=server.folder,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout
