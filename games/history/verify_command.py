"""`ligretto verify`, which needs no settings and no database."""

import argparse
import sys
from pathlib import Path
from typing import Any

KEY_ROUTE = "/api/v1/signing-key"


def add_to(commands: Any) -> None:
    verify = commands.add_parser(
        "verify", help="replay a game's record, and check its signature", allow_abbrev=False
    )
    verify.add_argument("file", type=Path, metavar="FILE")
    verify.add_argument("--key", help=f"refuse what this key, from {KEY_ROUTE}, did not sign")
    verify.set_defaults(run=_verify)


def join_key(arguments: list[str]) -> list[str]:
    """Writes `--key KEY` as `--key=KEY`: argparse takes a key that begins with - for an option."""
    if arguments[:1] != ["verify"] or "--key" not in arguments[:-1]:
        return arguments
    at = arguments.index("--key")
    return [*arguments[:at], f"--key={arguments[at + 1]}", *arguments[at + 2 :]]


def _verify(options: argparse.Namespace) -> None:
    # Imported here, so that `ligretto --help` stays quick.
    from games.history import reading
    from games.history.replay import Fault

    key = None if options.key is None else _typed_key(str(options.key))
    try:
        with reading.opened(options.file) as file:
            for record, replay, where in reading.verified(file):
                signer = record["signature"]["key"] if "signature" in record else None
                if key and signer != key:
                    found = f"signed by another key, {signer}" if signer else "not signed"
                    raise Fault(f"{where}it is {found}")
                game = record["game"]
                facts = f"rounds: {replay.rounds}, moves: {replay.moves}, {game['status']}"
                note = ", set deals" if game["set_deals"] else ""
                print(f"{where}The record holds ({facts}{note}). {_who_signed(signer, key)}")
    except Fault as fault:
        sys.exit(f"{options.file}: {fault}")


def _typed_key(typed: str) -> str:
    """Validates a pasted key, after stripping JSON's quotes, a line end and base64's padding."""
    from games.history.signatures import read_key

    key = typed.strip().strip('"').rstrip("=")
    try:
        read_key(key)
    except ValueError:
        sys.exit(f"ligretto: give --key the 43 characters of `key`, from the site's {KEY_ROUTE}")
    return key


def _who_signed(signer: str | None, asked_for: str | None) -> str:
    if signer is None:
        return "It is unsigned, so names, times and the goal are only as the file claims."
    if asked_for:
        return f"It is signed by {signer}."
    return f"It is signed by {signer}. Check that this is the site's key, with --key."
