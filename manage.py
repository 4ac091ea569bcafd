#!/usr/bin/env python
"""The `ligretto` command, from a checkout."""

from ligretto_site.cli import main

if __name__ == "__main__":
    main()
