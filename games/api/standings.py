"""Standings, of a tournament or a club, as JSON or as CSV."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.http import HttpResponseBase
from rest_framework.request import Request
from rest_framework.response import Response

from ligretto_site.api.inputs import Choice, Query
from ligretto_site.api.media import download
from ligretto_site.api.routes import CSV
from ligretto_site.core.spreadsheets import BYTE_ORDER_MARK, as_csv


class FormatQuery(Query):
    format = Choice(
        ["json", "csv"],
        default="json",
        help_text="A generated client gets CSV from `standings.csv`.",
    )


def standings_response(
    request: Request, results: Sequence[Mapping[str, Any]], columns: Sequence[str], name: str
) -> HttpResponseBase:
    if FormatQuery.read(request)["format"] == "json":
        return Response({"results": results})
    rounded = ({**each, "score": round(each["score"], 2)} for each in results)
    rows = ([each[column] for column in columns] for each in rounded)
    content = BYTE_ORDER_MARK + as_csv([columns, *rows])
    return download(content, f"standings-{name}.csv", f"{CSV}; charset=utf-8")
