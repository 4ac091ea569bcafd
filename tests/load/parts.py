"""The benchmark's parts. Each gives tables: a heading, and then rows."""

import sys
from collections import defaultdict
from itertools import count
from statistics import median

from tests.load import archive as archives
from tests.load import crowds, exports, fairness, halls, history, idle, kits, neighbours, sheets
from tests.load.chart import bar_chart
from tests.load.library import library
from tests.load.seating import pairs_that_meet_again
from tests.load.systems import load_ours, peer, pgbench, run_load
from tests.support.server import Server

SOCKET, REST = "Ligretto, socket", "Ligretto, REST"
ROUTES = {SOCKET: "socket", REST: "rest"}
PEER, IN_MEMORY = "boardgame.io, PostgreSQL", "boardgame.io, in memory"
LIMIT = "pgbench: lock, insert, update"


class Bench:
    def __init__(self, options, postgresql, folder):
        self.options, self.postgresql, self.folder = options, postgresql, folder
        self.seconds, self._numbers = options.seconds, count()

    def server(self, **settings):
        settings.setdefault("DATABASE_URL", self.postgresql.new_database())
        return Server(
            self.folder / str(next(self._numbers)), LIGRETTO_RATE_LIMITS="off", **settings
        )

    def runs(self, what):
        for run in range(self.options.runs):
            progress(f"{what}, run {run + 1}")
            yield


def spread(values, digits=0):
    low, middle, high = (f"{pick(values):,.{digits}f}" for pick in (min, median, max))
    return f"{middle} ({low} to {high})"


def ratio(ours, theirs):
    return f"{median(ours) / median(theirs):.2f}x"


def progress(text):
    print(text, file=sys.stderr, flush=True)


def speed(bench):
    seconds, rates, delays = bench.seconds, defaultdict(list), defaultdict(list)
    with bench.server() as server, peer(bench.postgresql.new_database()) as stored, peer() as bare:
        for _ in bench.runs("moves a second"):
            for name, transport in ROUTES.items():
                rates[name].append(load_ours(server, seconds, transport=transport)["rate"])
                url, rival = (stored, PEER) if name == SOCKET else (bare, IN_MEMORY)
                rates[rival].append(run_load(url, seconds, peer=True)["rate"])
                real = load_ours(server, seconds, transport=transport, play="real")
                rates[f"{name}, real play"].append(real["rate"])
            rates[LIMIT].append(pgbench(bench.postgresql, seconds))

        rate = median(rates[PEER]) / 2
        for _ in bench.runs("delay"):
            delays[PEER].append(run_load(stored, seconds, peer=True, rate=rate))
            for name, transport in ROUTES.items():
                delays[name].append(load_ours(server, seconds, transport=transport, rate=rate))

    yield [
        ("Moves a second", "Median (range)", "Against boardgame.io on PostgreSQL"),
        *((name, spread(each), ratio(each, rates[PEER])) for name, each in sorted(rates.items())),
    ]

    def delay(name, share):
        ours, theirs = ([run[share] for run in delays[each]] for each in (name, PEER))
        return spread(ours, 1), ratio(ours, theirs)

    yield [
        (f"Delay at {rate:.0f} moves a second, ms", "p50", "Ratio", "p99", "Ratio"),
        *((name, *delay(name, "p50"), *delay(name, "p99")) for name in delays),
    ]
    if chart := bench.options.chart:
        chart.write_text(bar_chart({name: median(rates[name]) for name in sorted(rates)}))


def beside(bench):
    cells = defaultdict(lambda: {"PostgreSQL": "", "SQLite": ""})
    for database, settings in {"PostgreSQL": {}, "SQLite": {"DATABASE_URL": ""}}.items():
        with bench.server(LIGRETTO_METRICS_TOKEN=neighbours.METRICS_TOKEN, **settings) as server:
            measures = neighbours.Neighbours(server, bench.seconds / 2)
            for name in bench.options.loads:
                # SQLite has no row locks, and only there does a write wait for every other.
                if name in (["held_row"] if settings else ["voiding", "long_import"]):
                    continue
                progress(f"{database}: {name}")
                for load, what, quiet, loaded, refused in getattr(measures, name)():
                    note = f", {refused} refused" if refused else ""
                    cells[load, what][database] = f"{loaded / quiet:.2f}x of {quiet:,.1f}{note}"
    yield [
        ("Load", "What is timed, in ms", "PostgreSQL", "SQLite"),
        *((*row, *by_database.values()) for row, by_database in cells.items()),
    ]


def memory(bench):
    with bench.server() as server:
        at_rest, lobbies = idle.megabytes(server), idle.open_lobbies(server)
        alone, crowded, grown = [], [], []
        for _ in bench.runs("idle sockets"):
            before = idle.megabytes(server)
            with idle.idle_sockets(server, lobbies):
                grown.append(idle.megabytes(server) - before)
                crowded.append(load_ours(server, bench.seconds, transport="socket")["rate"])
            alone.append(load_ours(server, bench.seconds, transport="socket")["rate"])
    yield [
        ("One process", "Figure"),
        ("Memory when idle", f"{at_rest:.0f} MB"),
        # The first time only: later sockets reuse the memory of earlier ones.
        ("Memory for an idle socket", f"{1000 * grown[0] / idle.SOCKETS:.0f} KB"),
        ("Moves a second beside 2,000 idle sockets", ratio(crowded, alone)),
    ]


def level(bench):
    rows = []
    with bench.server() as server:
        for level_ms in (0, 150, 200):
            progress(f"level_ms {level_ms}")
            wins = [f"{fairness.races_won(server, level_ms, sooner):.0%}" for sooner in (0, 1)]
            near, far = fairness.moves_made(server, level_ms, 2 * bench.seconds)
            rows.append((str(level_ms), *wins, f"{far / near:.2f}x"))
    yield [
        (
            "`level_ms`",
            "Near wins, 40 ms sooner",
            "Far wins, 40 ms sooner",
            "Far's moves, against near's",
        ),
        *rows,
    ]


def seating(bench):
    yield [
        ("Seating", "Pairs that meet again, of 120"),
        ("Ours", f"{pairs_that_meet_again(1000):.1f}"),
        ("At random", f"{pairs_that_meet_again(1000, at_random=True):.1f}"),
    ]


def export(bench):
    progress("exports")
    peaks = exports.peaks(bench.postgresql, bench.folder)
    yield [
        ("Peak memory, MB", *(f"{games:,} games" for games in peaks)),
        *((name, *(f"{each[name]:.0f}" for each in peaks.values())) for name in peaks[min(peaks)]),
    ]


def scale(bench):
    progress("a million stored moves")
    times = history.time_requests(bench.postgresql, bench.folder)
    yield [
        ("Request, ms", "100,000 stored moves", "1,000,000"),
        *((name, f"{small:.1f}", f"{large:.1f}") for name, (small, large) in times.items()),
    ]


def archive(bench):
    progress("100,000 games")
    times, (quiet, loaded) = archives.measure(bench)
    yield [
        ("Request, ms", "10,000 games", "100,000", "Ratio"),
        *((name, f"{a:.1f}", f"{b:.1f}", f"{b / a:.1f}x") for name, (a, b) in times.items()),
    ]
    yield [("A move, ms", "Alone", "Beside 8 readers"), ("Median", f"{quiet:.1f}", f"{loaded:.1f}")]


PARTS = {
    part.__name__: part
    for part in (
        *(crowds.crowd, crowds.soak, crowds.workers, crowds.page),
        *(speed, beside, level, memory, export, scale, archive, halls.hall, sheets.sheets),
        *(seating, kits.kits, library),
    )
}
