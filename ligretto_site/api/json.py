"""JSON in and out."""

import codecs
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from typing import IO, Any

import orjson
from django.http import HttpResponse
from django.utils.http import content_disposition_header
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.parsers import BaseParser
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request

from ligretto_site.problems import invalid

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


def download(content: bytes, filename: str) -> HttpResponse:
    headers = {"Content-Disposition": content_disposition_header(True, filename)}
    return HttpResponse(content, content_type="application/json", headers=headers)


class JsonParser(BaseParser):
    media_type = "application/json"

    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> Json:
        return shallow(read_object(stream.read()))


class JsonRenderer(BaseRenderer):
    media_type = "application/json"
    format = "json"
    charset = None

    def render(
        self,
        data: Any,
        accepted_media_type: str | None = None,
        renderer_context: Mapping[str, Any] | None = None,
    ) -> bytes:
        return b"" if data is None else orjson.dumps(data)


class AlwaysJson(DefaultContentNegotiation):
    """There is one format, so no Accept header is a reason to refuse."""

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        return next(iter(renderers)), JsonRenderer.media_type
