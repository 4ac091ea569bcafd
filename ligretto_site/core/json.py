"""Reading JSON that anyone may have sent, and writing a time."""

import codecs
from datetime import UTC, datetime
from typing import Any

import orjson

from ligretto_site.core.problems import invalid

Json = dict[str, Any]

DEEPEST = 8


def read_object(sent: bytes | str, field: str = "body") -> Json:
    if isinstance(sent, bytes):
        sent = sent.removeprefix(codecs.BOM_UTF8)
    try:
        value = orjson.loads(sent)
    except orjson.JSONDecodeError as error:
        raise invalid(field, f"Send valid JSON, in UTF-8: {error}.") from None
    if not isinstance(value, dict):
        raise invalid(field, "Send a JSON object.")
    return value


def shallow(value: Json, field: str = "body") -> Json:
    if _deeper_than(DEEPEST, value):
        raise invalid(field, f"Nest lists and objects at most {DEEPEST} deep.")
    return value


def _deeper_than(levels: int, value: Json | list[Any]) -> bool:
    members = value.values() if isinstance(value, dict) else value
    return levels == 0 or any(
        _deeper_than(levels - 1, member) for member in members if isinstance(member, dict | list)
    )


def timestamp(moment: datetime) -> str:
    return moment.astimezone(UTC).isoformat(timespec="microseconds").replace("+00:00", "Z")
