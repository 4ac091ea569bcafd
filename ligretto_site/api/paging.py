"""Lists, by cursor."""

from collections.abc import Callable
from typing import Any, TypeVar

from django.core.exceptions import ValidationError
from django.db import DataError
from django.db.models import Model, QuerySet
from rest_framework import serializers
from rest_framework.exceptions import NotFound
from rest_framework.pagination import Cursor, CursorPagination
from rest_framework.request import Request
from rest_framework.response import Response

from ligretto_site.api.inputs import Query
from ligretto_site.api.json import Json
from ligretto_site.problems import invalid

Row = TypeVar("Row", bound=Model)


class PageQuery(Query):
    limit = serializers.IntegerField(min_value=1, max_value=1000, default=50)
    cursor = serializers.CharField(required=False, help_text="Follow `next`, which sets this.")


def page(
    request: Request,
    rows: QuerySet[Row, Any],
    ordering: tuple[str, ...],
    as_json: Callable[[Row], Json],
) -> Response:
    paginator = CursorPagination()
    paginator.ordering = ordering
    paginator.page_size = PageQuery.read(request)["limit"]
    try:
        found = paginator.paginate_queryset(rows, request) or []
        # DRF reads mere noise as the first page.
        if paginator.cursor == Cursor(offset=0, reverse=False, position=None):
            raise NotFound
    except (NotFound, ValidationError, ValueError, OverflowError, DataError):
        raise invalid("cursor", "Follow the `next` URL of the previous page, unchanged.") from None
    return Response({"results": [as_json(row) for row in found], "next": paginator.get_next_link()})
