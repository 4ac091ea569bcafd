"""Routes that answer with or without a trailing slash."""

from typing import Any

from django.urls import URLPattern, URLResolver, include, path, register_converter
from django.urls.converters import IntConverter, StringConverter
from rest_framework.request import Request
from rest_framework.views import APIView

from ligretto_site.api.schema import operation

CSV = "text/csv"


class Number(IntConverter):
    """A URL converter for a number small enough for any integer column."""

    regex = "[0-9]{1,9}"


class Name(StringConverter):
    """A URL converter for a name with no NUL, which PostgreSQL would refuse."""

    regex = r"[^/\x00]{1,100}"


register_converter(Number, "number")
register_converter(Name, "name")


def routes(views: dict[str, type[APIView]]) -> list[URLPattern | URLResolver]:
    """Returns `urlpatterns` for these views, under /api/v1."""
    paths = [
        path(route + end, view.as_view()) for end in ("", "/") for route, view in views.items()
    ]
    return [path("api/v1/", include(paths))]


def csv_twin(view: type[APIView], name: str, summary: str, *parameters: Any) -> type[APIView]:
    """Subclasses a view to always give CSV, since a generated client reads one type per route."""

    class AsCsv(view):  # type: ignore[valid-type, misc]
        @operation(name, summary, (200, str), parameters=parameters, media_type=CSV)
        def get(self, request: Request, **parts: Any) -> Any:
            return super().get(request, **parts)

        def setup(self, request: Any, *args: Any, **parts: Any) -> None:
            request.GET = request.GET.copy()
            request.GET["format"] = "csv"
            super().setup(request, *args, **parts)

    AsCsv.get.query_names.add("format")  # type: ignore[attr-defined]
    return AsCsv
