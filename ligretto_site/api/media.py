"""JSON, the API's one media type, for DRF."""

from codecs import BOM_UTF8
from collections.abc import Iterable, Mapping
from io import BytesIO
from typing import IO, Any

import orjson
from django.http import HttpResponse
from django.utils.http import content_disposition_header
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.parsers import BaseParser
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request
from rest_framework.utils.encoders import JSONEncoder

from ligretto_site.core.json import Json, read_object, shallow
from ligretto_site.core.problems import UnsupportedMediaType

# Content types that clients send by default: `fetch` the second, and `curl -d` the last.
DEFAULT_TYPES = ("", "text/plain", "application/x-www-form-urlencoded")

_as_drf_would = JSONEncoder().default


def json_response(content: bytes, status: int = 200) -> HttpResponse:
    """A response for content that is JSON already."""
    return HttpResponse(content, content_type="application/json", status=status)


def download(content: bytes, filename: str, content_type: str = "application/json") -> HttpResponse:
    headers = {"Content-Disposition": content_disposition_header(True, filename)}
    return HttpResponse(content, content_type=content_type, headers=headers)


class JsonParser(BaseParser):
    media_type = "application/json"

    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> Json:
        return shallow(read_object(stream.read()))


class JsonInDisguise(JsonParser):
    def parse(self, stream: IO[Any], *args: Any, **kwargs: Any) -> Json:
        body = stream.read()
        if not body.removeprefix(BOM_UTF8).lstrip().startswith((b"{", b"[")):
            raise UnsupportedMediaType
        return super().parse(BytesIO(body))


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
        return b"" if data is None else orjson.dumps(data, default=_as_drf_would)


class AlwaysJson(DefaultContentNegotiation):
    """Content negotiation that always answers in JSON, whatever the Accept header asks for."""

    def select_parser(self, request: Request, parsers: Iterable[BaseParser]) -> BaseParser | None:
        sent_as = request.content_type.partition(";")[0].strip().lower()
        chosen = super().select_parser(request, parsers)
        return chosen or (JsonInDisguise() if sent_as in DEFAULT_TYPES else None)

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        return next(iter(renderers)), JsonRenderer.media_type
