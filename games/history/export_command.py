"""The options of `ligretto export`, and its form that reads a file and needs no database."""

import sys
from argparse import ArgumentParser
from pathlib import Path

from games.history import reading
from games.history.replay import Fault
from games.history.tables import TABLES


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--format",
        type=str.lower,
        choices=["ndjson", "csv"],
        help="a record a line (the default), or a table",
    )
    parser.add_argument("--table", type=str.lower, choices=TABLES, help="which one (moves)")
    parser.add_argument(
        "--from",
        dest="file",
        type=Path,
        metavar="FILE",
        help="make a table of these records instead",
    )


def export_file(arguments: list[str]) -> None:
    parser = ArgumentParser(prog="ligretto export")
    add_options(parser)
    options = parser.parse_args(arguments)
    if options.format == "ndjson":
        parser.error("--from makes a table, so leave out --format ndjson")
    table, out = TABLES[options.table or "moves"], sys.stdout.buffer
    try:
        with reading.opened(options.file) as file:
            for number, (record, *_) in enumerate(reading.verified(file)):
                out.write(table.first_line * (number == 0) + table.lines(record, record["rounds"]))
    except Fault as fault:
        sys.exit(f"{options.file}: {fault}")
    out.flush()
