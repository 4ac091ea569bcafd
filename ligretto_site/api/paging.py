"""Cursor pagination for lists."""

from collections.abc import Sequence
from typing import Any

from django.core.exceptions import ValidationError
from django.db import DataError
from django.db.models import Q, QuerySet
from rest_framework import serializers
from rest_framework.exceptions import NotFound
from rest_framework.pagination import Cursor, CursorPagination
from rest_framework.request import Request
from rest_framework.response import Response

from ligretto_site.api.inputs import Query
from ligretto_site.core.problems import invalid
from ligretto_site.core.shapes import Page

SEPARATOR = "\x1f"


class PageQuery(Query):
    limit = serializers.IntegerField(min_value=1, max_value=1000, default=50)
    cursor = serializers.CharField(required=False, help_text="Follow `next`, which sets this.")


class Pages(CursorPagination):
    """Paginates in the queryset's order, which must be by its own non-null columns.

    DRF's own cursor holds only the first column, and loses its place among many equal values.
    """

    def paginate_queryset(self, queryset: Any, request: Request, view: Any = None) -> list[Any]:
        limit, ordering = PageQuery.read(request)["limit"], _ordering(queryset)
        self.base_url = request.build_absolute_uri()
        try:
            beyond = _beyond(self.decode_cursor(request), ordering)
            found = list(queryset.order_by(*ordering).filter(beyond)[: limit + 1])
        except (NotFound, ValidationError, ValueError, OverflowError, DataError):
            advice = "Follow the `next` URL of the previous page, unchanged."
            raise invalid("cursor", advice) from None
        self._next = self._link_past(found[limit - 1], ordering) if len(found) > limit else None
        return found[:limit]

    def _link_past(self, row: Any, ordering: Sequence[str]) -> str:
        position: Any = SEPARATOR.join(str(getattr(row, name.lstrip("-"))) for name in ordering)
        return self.encode_cursor(Cursor(offset=0, reverse=False, position=position))

    def get_next_link(self) -> str | None:
        return self._next

    def get_paginated_response(self, data: Any) -> Response:
        return Response({"results": data, **Page(next=self._next)})


def _ordering(rows: QuerySet[Any, Any]) -> list[str]:
    """Returns the queryset's ordering, with the primary key added if needed to break ties."""
    meta = rows.model._meta
    names = [str(name) for name in rows.query.order_by or meta.ordering]
    is_unique = any(name.lstrip("-") in ("pk", meta.pk.attname) for name in names)
    return names if is_unique else [*names, meta.pk.attname]


def _beyond(cursor: Cursor | None, ordering: Sequence[str]) -> Q:
    if cursor is None:
        return Q()
    if cursor.position is None or cursor.offset:  # DRF reads a garbage cursor as page one
        raise NotFound
    columns = zip(ordering, str(cursor.position).split(SEPARATOR), strict=True)
    beyond = Q()
    for name, value in reversed(list(columns)):
        lookup = f"{name[1:]}__lt" if name.startswith("-") else f"{name}__gt"
        past = Q((lookup, value))
        beyond = Q((f"{lookup}e", value)) & (past | beyond) if beyond else past
    return beyond
