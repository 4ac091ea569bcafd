"""Routes that answer with or without a trailing slash."""

from django.urls import URLPattern, path, register_converter
from django.urls.converters import IntConverter, StringConverter
from rest_framework.views import APIView


class Number(IntConverter):
    """Small enough for any integer column."""

    regex = "[0-9]{1,9}"


class Name(StringConverter):
    """Holds no NUL, which PostgreSQL would refuse."""

    regex = r"[^/\x00]{1,100}"


register_converter(Number, "number")
register_converter(Name, "name")


def routes(views: dict[str, type[APIView]]) -> list[URLPattern]:
    return [path(route + end, view.as_view()) for end in ("", "/") for route, view in views.items()]
