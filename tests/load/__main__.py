"""The benchmark. It starts all that it needs on loopback, stops by itself, and prints one table."""

import argparse
import resource
import subprocess
import sys
import tempfile
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from tests.load import history, idle
from tests.load.chart import bar_chart
from tests.load.systems import HERE, load_ours, peer, pgbench, run_load
from tests.support import services
from tests.support.server import Server

SOCKET, REST = "Ligretto, socket", "Ligretto, REST"
PEER, IN_MEMORY = "boardgame.io, PostgreSQL", "boardgame.io, in memory"
LIMIT = "pgbench: lock, insert, update"


def spread(values, digits=0):
    low, middle, high = (f"{pick(values):,.{digits}f}" for pick in (min, median, max))
    return f"{middle} ({low} to {high})"


def ratio(ours, theirs):
    return f"{median(ours) / median(theirs):.2f}x"


def progress(text):
    print(text, file=sys.stderr, flush=True)


def speed(options, postgresql, server):
    seconds, rates, delays, lost = options.seconds, defaultdict(list), defaultdict(list), []
    with peer(postgresql.new_database()) as stored, peer() as in_memory:
        for run in range(options.runs):
            progress(f"moves a second, run {run + 1}")
            for name, transport in ((SOCKET, "socket"), (REST, "rest")):
                rates[name].append(load_ours(server, seconds, transport=transport)["rate"])
                url, rival = (stored, PEER) if name == SOCKET else (in_memory, IN_MEMORY)
                rates[rival].append(run_load(url, seconds, peer=True)["rate"])
                real = load_ours(server, seconds, transport=transport, play="real")
                rates[f"{name}, real play"].append(real["rate"])
                lost.append(100 * real["lost"] / real["rate"])
            rates[LIMIT].append(pgbench(postgresql, seconds))

        rate = median(rates[PEER]) / 2
        for run in range(options.runs):
            progress(f"delay, run {run + 1}")
            delays[PEER].append(run_load(stored, seconds, peer=True, rate=rate))
            for name, transport in ((SOCKET, "socket"), (REST, "rest")):
                delays[name].append(load_ours(server, seconds, transport=transport, rate=rate))

    targets = {SOCKET: "2.5x", REST: "1.2x"}
    for name, values in sorted(rates.items()):
        against = f"{ratio(values, rates[PEER])} the peer" if name in targets else ""
        yield f"Moves a second: {name}", spread(values), against, targets.get(name, "")
    yield "Races lost in real play, for 100 moves", spread(lost, 1), "", ""
    for share in ("p50", "p99"):
        for name, runs in delays.items():
            ours, theirs = ([run[share] for run in each] for each in (runs, delays[PEER]))
            against = (
                ("", "") if name == PEER else (f"{ratio(ours, theirs)} the peer", "1x at most")
            )
            yield f"Delay at {rate:.0f} a second, {share}, ms: {name}", spread(ours, 1), *against
    if options.chart:
        options.chart.write_text(bar_chart({name: median(rates[name]) for name in sorted(rates)}))


def crowd(options, postgresql, server):
    yield "Memory when idle, MB", f"{idle.megabytes(server):.0f}", "", "under 150"
    lobbies, alone, crowded, grown = idle.open_lobbies(server), [], [], []
    for run in range(options.runs):
        progress(f"idle sockets, run {run + 1}")
        before = idle.megabytes(server)
        with idle.idle_sockets(server, lobbies):
            grown.append(idle.megabytes(server) - before)
            crowded.append(load_ours(server, options.seconds, transport="socket")["rate"])
        alone.append(load_ours(server, options.seconds, transport="socket")["rate"])
    # The first time only: later sockets reuse the memory of earlier ones.
    yield "Memory for an idle socket, KB", f"{1000 * grown[0] / idle.SOCKETS:.0f}", "", "under 100"
    yield "Moves a second beside 2,000 idle sockets", spread(crowded), ratio(crowded, alone), "0.8x"


def scale(options, postgresql, server):
    progress("a million stored moves")
    for name, (small, large) in history.time_requests(postgresql, server.folder).items():
        measured = f"{small:.1f}, {large:.1f}"
        yield (
            f"At 100,000 and 1,000,000 moves, ms: {name}",
            measured,
            f"{large / small:.2f}x",
            "1.5x at most",
        )


def soak(options, postgresql, server):
    sizes = []
    for minute in range(options.minutes):
        progress(f"real play, minute {minute + 1}")
        load_ours(server, 58, transport="rest" if minute % 2 else "socket", play="real")
        sizes.append(f"{idle.megabytes(server):.0f}")
    yield "Memory after each minute of real play, MB", " ".join(sizes), "", "flat"


PARTS = {part.__name__: part for part in (speed, crowd, scale, soak)}


def main():
    parser = argparse.ArgumentParser(prog="./run bench", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--seconds", type=int, default=8, help="of each run")
    parser.add_argument("--minutes", type=int, default=10, help="of the soak")
    parser.add_argument("--chart", type=Path, help="write the moves a second here, as SVG")
    options = parser.parse_args()
    if not (services.available("postgresql") and services.available("npm")):
        sys.exit("The benchmark needs PostgreSQL's programs, and Node.js with npm.")
    subprocess.run(["npm", "install", "--silent", "--no-audit", "--no-fund"], cwd=HERE, check=True)
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 10_000), most_files))

    rows = [("Measure", "Median (range)", "Ratio", "Target"), ("---",) * 4]
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        postgresql = services.PostgreSQL("fsync=on", "synchronous_commit=on")
        stack.callback(postgresql.remove)
        for name in options.only:
            url = postgresql.new_database()
            with Server(folder / name, DATABASE_URL=url, LIGRETTO_RATE_LIMITS="off") as server:
                rows += PARTS[name](options, postgresql, server)
    for row in rows:
        print(f"| {' | '.join(row)} |")


if __name__ == "__main__":
    main()
