"""`ligretto verify`, which needs no settings and no database."""

import argparse
import sys
from pathlib import Path
from typing import Any


def add_to(commands: Any) -> None:
    verify = commands.add_parser("verify", help="replay a game's record by the rules")
    verify.add_argument("file", type=Path, metavar="FILE")
    verify.set_defaults(run=_verify)


def _verify(options: argparse.Namespace) -> None:
    # Imported here, so that `ligretto --help` stays quick.
    from games.history import reading
    from games.history.replay import Fault

    try:
        with reading.opened(options.file) as file:
            for record, replay, where in reading.verified(file):
                game = record["game"]
                facts = f"rounds: {replay.rounds}, moves: {replay.moves}, {game['status']}"
                note = ", set deals" if game["set_deals"] else ""
                print(f"{where}The record holds ({facts}{note}).")
    except Fault as fault:
        sys.exit(f"{options.file}: {fault}")
