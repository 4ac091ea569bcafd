import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand

from games.shapes.record import record_schema
from ligretto_site.api.docs import openapi_yaml


class Command(BaseCommand):
    help = "Write openapi.yaml and record.schema.json into a folder."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("folder", type=Path)

    def handle(self, *args: Any, folder: Path, **options: Any) -> None:
        (folder / "openapi.yaml").write_text(openapi_yaml(), "utf-8")
        (folder / "record.schema.json").write_text(json.dumps(record_schema(), indent=2) + "\n")
