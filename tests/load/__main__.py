"""The benchmark. It starts all that it needs on loopback, stops by itself, and prints tables."""

import argparse
import os
import resource
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

import django

from tests.support import services


def main():
    parser = argparse.ArgumentParser(prog="./run bench", description=__doc__)
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        # The tests' own clients set up its games, and hold each answer to the schema.
        os.environ.update(
            DJANGO_SETTINGS_MODULE="ligretto_site.settings", LIGRETTO_DATA_DIR=str(folder)
        )
        django.setup()
        from tests.load.neighbours import MEASURES
        from tests.load.parts import PARTS, Bench
        from tests.load.systems import HERE

        parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
        parser.add_argument(
            "--loads", nargs="+", choices=MEASURES, default=MEASURES, help="of beside"
        )
        parser.add_argument("--runs", type=int, default=3)
        parser.add_argument("--seconds", type=int, default=8, help="of each run")
        parser.add_argument("--minutes", type=int, default=20, help="of the soak")
        parser.add_argument("--players", type=int, default=250, help="of the soak")
        parser.add_argument("--chart", type=Path, help="write the moves a second here, as SVG")
        # Names may be separated by commas too.
        options = parser.parse_args([word for each in sys.argv[1:] for word in each.split(",")])
        if not all(map(services.available, ("postgresql", "redis-server", "npm"))):
            sys.exit("The benchmark needs PostgreSQL's programs, Redis, and Node.js with npm.")
        install = ["npm", "install", "--silent", "--no-audit", "--no-fund"]
        subprocess.run(install, cwd=HERE, check=True)
        _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 10_000), most_files))

        postgresql = services.PostgreSQL("fsync=on", "synchronous_commit=on")
        stack.callback(postgresql.remove)
        for name in options.only:
            for heading, *rows in PARTS[name](Bench(options, postgresql, folder / name)):
                for row in (heading, ["---"] * len(heading), *rows):
                    print(f"| {' | '.join(row)} |")
                print(flush=True)


if __name__ == "__main__":
    main()
