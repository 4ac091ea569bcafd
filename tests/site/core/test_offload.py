"""Real child processes, of a script that uses the pool as a server does."""

import subprocess
import sys

import psutil
import pytest

from tests.support.server import Server
from tests.support.services import eventually

pytestmark = pytest.mark.slow

PRELUDE = """
import asyncio, os, sys, time
import django; django.setup()
from accounts.models import User
from ligretto_site.core import offload as module, threads
from ligretto_site.core.offload import offload
from ligretto_site.core.problems import Problem

async def ask(function, *args):
    try:
        return await threads.requests.run(offload, function, *args)
    except Problem as problem:
        return problem.code

def run(function, *args):
    return asyncio.run(ask(function, *args))

def evaluate(text):
    return run(eval, text)
"""
IN_THE_CHILD = "__import__('accounts.models').models."


@pytest.fixture(scope="module")
def script(tmp_path_factory):
    site = Server(tmp_path_factory.mktemp("offload"))
    site.fill_database()
    environment = {**site.environment, "DJANGO_SETTINGS_MODULE": "ligretto_site.settings"}

    def start(code):
        command = [sys.executable, "-c", PRELUDE + code]
        return subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True)

    return start


def test_a_child_is_kept_reads_at_low_priority_and_is_replaced_when_it_must_be(script):
    code = f"""
first = run(os.getpid)
print(first != os.getpid(), run(os.getpid) == first, run(os.nice, 0) - os.nice(0))
User.objects.create(username="ana", folded_username="ana")
print(evaluate("{IN_THE_CHILD}User.objects.count()"))
print(evaluate("{IN_THE_CHILD}User.objects.update(guest=True)"), User.objects.get().guest)
print(evaluate("{IN_THE_CHILD}User.objects.named('nobody')"))

os.kill(first, 9)
second = run(os.getpid)
print(second > 0 and second != first)
print(evaluate("len(b'x' * 2**31)"), evaluate("len(b'x' * 2**29)"), run(os.getpid) != second)
module.WORK_SECONDS = 0.1
print(run(time.sleep, 60))
"""
    assert script(code).communicate()[0].splitlines() == [
        "True True 10",
        "1",
        "internal_error False",
        "not_found",
        "True",
        f"unavailable {2**29} True",
        "unavailable",
    ]


def test_a_child_is_started_ahead_and_loads_before_it_gives_up_its_priority(script, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(
        "import os, sys\n"
        "def note(event, about):\n"
        "    if event == 'import' and about[0].startswith(('games.', 'django.db')):\n"
        "        sys.priorities.add(os.nice(0))\n"
        "sys.priorities = set(); sys.addaudithook(note)"
    )
    code = f"""
import psutil
sys.path.insert(0, {str(tmp_path)!r})
module.FIRST_CHILD_SECONDS = 0
asyncio.run(module.keep_a_child_ready.step())
[child] = psutil.Process().children()
evaluate("__import__('games.api.history') and 0")
print(run(os.getpid) == child.pid, evaluate("__import__('sys').priorities") == {{os.nice(0)}})
"""
    assert script(code).communicate()[0] == "True True\n"


def test_its_queue_is_bounded_holds_up_no_request_and_dies_with_the_server(script):
    code = """
async def main():
    asked = [asyncio.create_task(ask(time.sleep, 600)) for _ in range(30)]
    while sum(each.done() for each in asked) < 6:
        await asyncio.sleep(0.05)
    await threads.requests.run(User.objects.count)
    print([each.result() for each in asked if each.done()], flush=True)
    await asyncio.sleep(600)
asyncio.run(main())
"""
    with script(code) as server:
        try:
            assert server.stdout.readline().strip() == str(["unavailable"] * 6)
            eventually(lambda: len(psutil.Process(server.pid).children()) == 2)
            children = psutil.Process(server.pid).children()
        finally:
            server.kill()

    def is_alive(child):
        try:
            return child.status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    eventually(lambda: not any(map(is_alive, children)))
