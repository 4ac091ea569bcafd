"""The `ligretto` command."""

import argparse
import gc
import os
import sys
from contextlib import nullcontext
from pathlib import Path

from games.bot_kit import commands as bot_kit
from games.history import verify_command
from ligretto_site import VERSION, environment
from ligretto_site.core.files import make_private
from ligretto_site.environment import SetupError
from ligretto_site.management import output

OWN_COMMANDS = ("serve", "backup", "restore", "verify", "arena", "bot")
# Commands that stop when stdout's reader does: two only produce output, and a bot may never end.
STOP_WITH_THEIR_READER = ("export", "dumpdata", "bot")
EPILOG = """\
more commands:
  createsuperuser    make an account for /admin/
  otp                give a member of staff a second factor
  announce           show a line on every open page
  erase              erase an account
  export             write every game's record, or a table as CSV
  import             store the games in a file of records
  audit              check every stored game against its moves
  rebuild_ratings    work out the ratings again from history
  help               list them all: any Django command works

settings, from the environment:
  DATABASE_URL       postgres://user:password@host/name (default: SQLite in the data folder)
  REDIS_URL          redis://host:6379, for more than one process
  LIGRETTO_DATA_DIR  where the SQLite file and the secret key are kept
docs/settings.md lists the rest.
"""


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "ligretto_site.settings")
    # Python's usual collections of garbage take a fifth of a start, and a third of a migration.
    gc.set_threshold(20_000)
    command = sys.argv[1] if len(sys.argv) > 1 else "--help"
    try:
        with nullcontext() if command in STOP_WITH_THEIR_READER else output.forgiving():
            if command in OWN_COMMANDS or command.startswith("-"):
                options = _parser().parse_args(verify_command.join_key(sys.argv[1:]) or ["--help"])
                options.run(options)
            elif command == "export" and any(word.startswith("--from") for word in sys.argv):
                _export_file(sys.argv[2:])
            else:
                _django_command(command)
    except SetupError as error:
        sys.exit(f"ligretto: {error}")
    except BrokenPipeError:  # as under `| head`
        output.discard()
        sys.exit(141)
    except OSError as error:  # such as a full disk
        output.discard()
        sys.exit(f"ligretto: {error}")
    except KeyboardInterrupt:
        sys.exit(130)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="ligretto",
        description="A server for the card game Ligretto.",
        epilog=EPILOG,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"ligretto {VERSION}")
    commands = parser.add_subparsers(title="commands", required=True, metavar="COMMAND")

    serve = commands.add_parser("serve", help="migrate the database, then serve")
    where = serve.add_mutually_exclusive_group()
    where.add_argument("--host", help="address to listen on (LIGRETTO_HOST, or 127.0.0.1)")
    where.add_argument(
        "--lan", action="store_true", help="let phones on your network in, and show a QR code"
    )
    serve.add_argument("--port", type=int, help="0 takes a free one (PORT, or 8000)")
    serve.add_argument("--workers", type=int, default=1, help="Daphne processes (%(default)s)")
    serve.set_defaults(run=_serve)

    backup = commands.add_parser("backup", help="copy the database to a file, while it is in use")
    backup.add_argument("file", type=Path, metavar="FILE")
    backup.set_defaults(run=_backup)

    restore = commands.add_parser("restore", help="fill an empty database from a backup")
    restore.add_argument("file", type=Path, metavar="FILE")
    restore.set_defaults(run=_restore)

    verify_command.add_to(commands)
    bot_kit.add_to(commands)
    return parser


# Each command imports what it needs, so that `--help` needs no settings.
def _serve(options: argparse.Namespace) -> None:
    from ligretto_site.server.serve import serve

    host = environment.text("LIGRETTO_HOST", "127.0.0.1") if options.host is None else options.host
    port = environment.whole("PORT", 8000, most=65535) if options.port is None else options.port
    serve("0.0.0.0" if options.lan else host, port, options.workers, options.lan)


def _backup(options: argparse.Namespace) -> None:
    from ligretto_site.management.backups import back_up

    back_up(options.file)


def _restore(options: argparse.Namespace) -> None:
    from ligretto_site.management.backups import restore

    restore(options.file)


def _export_file(arguments: list[str]) -> None:
    from games.history.export_command import export_file

    export_file(arguments)


def _django_command(command: str) -> None:
    import django
    from django.core.management import execute_from_command_line
    from django.db import DatabaseError

    from ligretto_site.server import database

    if command in ("createsuperuser", "import"):  # often the very first command
        django.setup()
        database.migrate()
    elif command == "runserver" and not {"-h", "--help"} & set(sys.argv):
        django.setup()
        database.check()  # runserver would show a traceback, then wait for a file to change
    elif command in ("dumpdata", "export", "shell", "dbshell"):
        # The output may be a copy of the data, so keep it private, even in a file made by `>`.
        os.umask(0o077)
        make_private(1)
    try:
        execute_from_command_line(["ligretto", *sys.argv[1:]])
    except DatabaseError as error:
        explain = database.unreachable if command == "migrate" else database.explain
        raise explain(error) from None
