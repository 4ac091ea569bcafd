"""Serving the schema, and the page that shows it."""

from collections.abc import Callable
from functools import cache, wraps

import orjson
import yaml
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from drf_spectacular.generators import SchemaGenerator

from ligretto_site.api.errors import problem_response
from ligretto_site.api.json import Json
from ligretto_site.problems import Problem

View = Callable[[HttpRequest], HttpResponse]


@cache
def openapi() -> Json:
    # Through JSON, to leave nothing but plain values for YAML to write.
    plain: Json = orjson.loads(orjson.dumps(SchemaGenerator().get_schema(public=True)))
    return plain


@cache
def openapi_yaml() -> str:
    return yaml.safe_dump(openapi(), sort_keys=False, allow_unicode=True, width=100)


def read_only(view: View) -> View:
    @wraps(view)
    def checked(request: HttpRequest) -> HttpResponse:
        if request.method in ("GET", "HEAD"):
            return view(request)
        response = problem_response(Problem("method_not_allowed", "Use GET."))
        response["Allow"] = "GET, HEAD"
        return response

    return checked


@read_only
def schema(request: HttpRequest) -> HttpResponse:
    wanted = request.GET.get("format") or request.headers.get("Accept", "")
    if "json" in wanted:
        return HttpResponse(orjson.dumps(openapi()), content_type="application/json")
    return HttpResponse(openapi_yaml(), content_type="application/yaml; charset=utf-8")


@read_only
def page(request: HttpRequest) -> HttpResponse:
    return render(request, "api_docs.html")
