"""Serving the schema, the page that shows it, and a page for each type of problem."""

import threading
from collections.abc import Callable
from functools import cache, wraps

import orjson
import yaml
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.csrf import csrf_exempt
from drf_spectacular.generators import SchemaGenerator

from ligretto_site.api.errors import ProblemResponse
from ligretto_site.core.json import Json
from ligretto_site.core.problems import CODES, MethodNotAllowed, NotFound, title_of

View = Callable[..., HttpResponse]


# drf-spectacular changes its own classes on first use, and fails if two threads do so at once.
_generating = threading.Lock()


@cache
def openapi() -> Json:
    with _generating:
        schema = SchemaGenerator().get_schema(public=True)
    # A round trip through JSON leaves only plain values for YAML to write.
    plain: Json = orjson.loads(orjson.dumps(schema))
    return plain


@cache
def openapi_yaml() -> str:
    return yaml.safe_dump(openapi(), sort_keys=False, allow_unicode=True, width=100)


def read_only(view: View) -> View:
    @csrf_exempt
    @wraps(view)
    def checked(request: HttpRequest, **parts: str) -> HttpResponse:
        if request.method in ("GET", "HEAD"):
            return view(request, **parts)
        response = ProblemResponse(MethodNotAllowed("Use GET."))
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


@read_only
def problem_type(request: HttpRequest, code: str) -> HttpResponse:
    """Serves the plain-text page that a problem's `type` links to."""
    if code not in CODES:
        return ProblemResponse(NotFound("There is no such code. /api/v1/docs lists them all."))
    problem = CODES[code]
    routes = [
        f"{method.upper()} {path}"
        for path, methods in openapi()["paths"].items()
        for method, operation in methods.items()
        if f"`{code}`" in operation["responses"].get(str(problem.status), {}).get("description", "")
    ]
    paragraphs = [
        f"{title_of(code)}: status {problem.status}, code `{code}`",
        problem.detail,
        "\n  ".join(["It can come from:", *(routes or ["any route"])]),
        "Each answer's own `detail` says what to do. /api/v1/docs describes the routes.\n",
    ]
    text = "\n\n".join(filter(None, paragraphs))
    return HttpResponse(text, content_type="text/plain; charset=utf-8")
