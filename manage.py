#!/usr/bin/env python
"""The `ligretto` command, from a checkout."""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Ligretto needs Python 3.11 or later. Install it, then run: python3.11 run serve")

if __name__ == "__main__":
    from ligretto_site.cli import main

    main()
