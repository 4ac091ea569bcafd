"""Many standard tables at a human pace. `crowd.js` is the players."""

import json
import subprocess
import sys
import time
from contextlib import contextmanager

import psutil

from tests.load.systems import HERE

LONGEST_P99_MS = 200


def is_held(step):
    return step["p99"] is not None and step["p99"] < LONGEST_P99_MS


@contextmanager
def crowd(*servers, **options):
    """Gives a function that plays one step. The crowd only grows."""
    command = ["node", HERE / "crowd.js", json.dumps({"urls": [s.url for s in servers], **options})]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    processes = [psutil.Process(server.process.pid) for server in servers]

    def step(players, seconds, idle=False, **counters):
        """Each of `counters` gives a running total, which is reported as so many a second."""
        counters["cpu"] = lambda: sum(sum(each.cpu_times()[:2]) for each in processes)
        node.stdin.write(json.dumps({"players": players, "seconds": seconds, "idle": idle}) + "\n")
        readings = []
        for expected in ("ready\n", "done\n"):
            assert node.stdout.readline() == expected
            readings.append((time.monotonic(), {name: read() for name, read in counters.items()}))
        (began, before), (ended, after) = readings
        seen = json.loads(node.stdout.readline())
        seen |= {name: (after[name] - before[name]) / (ended - began) for name in counters}
        memory = [each.memory_info() for each in processes]
        seen["megabytes"] = sum(each.rss for each in memory) / 1e6
        # Linux may drop the pages of libraries at any time, which would hide a leak.
        seen["own"] = seen["megabytes"] - sum(getattr(each, "shared", 0) for each in memory) / 1e6
        print({name: it and round(it, 2) for name, it in seen.items()}, file=sys.stderr)
        return seen

    with subprocess.Popen(command, **pipes) as node:
        try:
            yield step
        finally:
            node.kill()
