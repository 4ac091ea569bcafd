"""Reading a record from a file, however it was saved."""

import json
from pathlib import Path
from typing import Any

import jsonschema_rs
import yaml

from games.engine import RULES_VERSION
from games.history.replay import FORMAT, VERSION, Fault, Json

LARGEST_MB = 128
SHAPES = Path(__file__).parents[1] / "api" / "shapes.yaml"


def read_record(path: Path) -> Json:
    record = _read_json(path)
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        raise Fault("this is not a Ligretto record. Get one from /api/v1/games/{id}/record")
    for name, known in (("version", VERSION), ("rules_version", RULES_VERSION)):
        if type(record.get(name)) is int and record[name] > known:
            raise Fault(f"its {name} is later than {known}. Upgrade ligretto to read it")
    try:
        jsonschema_rs.Draft202012Validator(record_schema(), mask="it").validate(record)
    except jsonschema_rs.ValidationError as error:
        is_move = error.instance_path[-1:] == ["move"]
        reason = "it is not a move" if is_move else error.message
        raise Fault(f"{_place(error.instance_path)}: {reason}") from None
    except ValueError:
        raise Fault("it holds text or nesting that no record has") from None
    return record


def _read_json(path: Path) -> Any:
    try:
        with path.open("rb") as file:
            content = file.read(LARGEST_MB * 2**20 + 1)
    except OSError as error:
        raise Fault(f"cannot be read: {error.strerror}") from None
    if len(content) > LARGEST_MB * 2**20:
        raise Fault(f"it is larger than {LARGEST_MB} MB, which no record is")
    try:
        # Given bytes, this finds the encoding itself, and passes over a byte order mark.
        return json.loads(content, parse_float=_number)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise Fault(f"it is cut short or is not JSON ({place}). Download it again") from None
    except (ValueError, RecursionError):
        raise Fault("it is not JSON in UTF-8 or UTF-16. Download it again") from None


def _number(text: str) -> float | int:
    """JSON makes no difference between 3.0 and 3, and some tools write the first."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _place(path: list[str | int]) -> str:
    match path:
        case ["rounds", int(round), "moves", int(move), *_]:
            return f"round {round + 1}, move {move + 1}"
        case ["rounds", int(round), *rest]:
            return f"round {round + 1} {'.'.join(map(str, rest))}".strip()
    return ".".join(map(str, path)) or "record"


def record_schema() -> Json:
    """The record's part of the API's shapes, as a JSON Schema that stands alone."""
    shapes = yaml.safe_load(SHAPES.read_text("utf-8").replace("#/components/schemas/", "#/$defs/"))
    needed = ["Record"]
    for name in needed:
        text = json.dumps(shapes[name])
        needed += [other for other in shapes if f'/{other}"' in text and other not in needed]
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        **shapes["Record"],
        "$defs": {name: shapes[name] for name in needed[1:]},
    }
