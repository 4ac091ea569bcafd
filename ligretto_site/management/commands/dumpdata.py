"""Django's `dumpdata`, whose file is private, and is replaced only by a whole dump."""

from pathlib import Path
from typing import Any

from django.core.management.base import CommandError
from django.core.management.commands import dumpdata

from ligretto_site.core.files import replacing
from ligretto_site.management.backups import refuse_live_file


class Command(dumpdata.Command):
    def handle(self, *labels: str, **options: Any) -> None:
        if not options["output"]:
            super().handle(*labels, **options)
            return
        file = Path(options["output"])
        refuse_live_file(file)
        if file.suffix == ".zip":  # Django would write a plain file, under another name
            raise CommandError("A dump cannot be a .zip. End its name with .gz to compress it.")
        if file.exists() and not file.is_file():  # such as a pipe
            super().handle(*labels, **options)
            return
        with replacing(file) as draft:
            super().handle(*labels, **{**options, "output": str(draft)})
