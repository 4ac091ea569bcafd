"""The OpenAPI schema: routes and requests from the views, and answers from their typed shapes."""

import inspect
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from django.contrib.auth.models import AnonymousUser
from django.http import HttpRequest
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.utils import OpenApiResponse, extend_schema
from rest_framework.fields import CharField
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from typing_extensions import TypeAliasType, is_typeddict

from ligretto_site.api import idempotency
from ligretto_site.api.inputs import MOST_REPEATS, Body, Query
from ligretto_site.core import problems as common
from ligretto_site.core.json import Json
from ligretto_site.core.problems import Problem, ProblemView
from ligretto_site.core.shapes import MAY_GROW, name_of

Method = TypeVar("Method", bound=Callable[..., Any])

COMPONENTS = "#/components/schemas/"
NOT_BLANK = r"\S"
ANYWHERE: tuple[type[Problem], ...] = (
    common.Invalid,
    common.Unauthenticated,
    common.RequestTimeout,
    common.TooLarge,
    common.RateLimited,
    common.Unavailable,
)
KEY = {
    "in": "header",
    "name": idempotency.HEADER,
    "schema": {"type": "string", "minLength": 1, "maxLength": idempotency.LONGEST_KEY},
    "description": "It is done at most once, and a repeat gets the first answer again.",
}

_shapes: dict[str, Any] = {}


def shape(typed: Any) -> Json:
    """Registers a typed shape for the schema, and returns a `$ref` to it."""
    _shapes[name_of(typed)] = typed
    return {"$ref": COMPONENTS + name_of(typed)}


def operation(
    name: str,
    summary: str,
    answer: tuple[int, Any],
    *,
    body: Any = None,
    example: Json | None = None,
    parameters: Sequence[Any] = (),
    problems: Iterable[type[Problem]] = (),
    media_type: str = "application/json",
    or_text: Sequence[str] = (),
) -> Callable[[Method], Method]:
    """Describes a view's method. `problems` are those beyond `ANYWHERE`, and `not_found` by URL."""
    status, answer_shape = answer
    text = {"type": "string"}
    described = text if answer_shape is str else answer_shape and shape(answer_shape)
    responses: dict[Any, Any] = {(status, media_type): OpenApiResponse(described, "Done.")}
    for text_type in or_text:
        is_binary = not text_type.startswith("text/")
        responses[status, text_type] = OpenApiResponse(
            text | ({"format": "binary"} if is_binary else {}), "Done."
        )
    by_status: dict[int, list[str]] = {}
    with_a_body: list[type[Problem]] = [common.UnsupportedMediaType] if body else []
    for problem in (*ANYWHERE, *problems, *with_a_body):
        by_status.setdefault(problem.status, []).append(f"`{problem.code}`")
    for status, codes in sorted(by_status.items()):
        responses[status, "application/problem+json"] = OpenApiResponse(
            shape(ProblemView), ", ".join(codes)
        )
    is_typed = isinstance(body, TypeAliasType) or is_typeddict(body)
    describe = extend_schema(
        operation_id=name,
        summary=summary,
        request={"application/json": shape(body)} if is_typed else body,
        parameters=list(parameters),
        responses=responses,
    )
    queries = [each() for each in parameters if isinstance(each, type) and issubclass(each, Query)]

    def mark(method: Any) -> Any:
        method.query_names = {name for query in queries for name in query.fields}
        method.takes_a_body = body is not None
        method.example = getattr(body, "example", example)
        return describe(method)

    return mark


def add_problem(operation: Json, problem: type[Problem]) -> None:
    """Adds a problem to the responses of an operation that is already described."""
    content = {"application/problem+json": {"schema": shape(ProblemView)}}
    answer = operation["responses"].setdefault(str(problem.status), {"content": content})
    codes = [answer.get("description"), f"`{problem.code}`"]
    answer["description"] = ", ".join(filter(None, codes))
    operation["responses"] = dict(sorted(operation["responses"].items()))


class Schema(AutoSchema):
    def get_auth(self) -> list[Any]:
        """Lists the token requirement, plus the empty requirement if the token is optional."""
        plain = HttpRequest()
        plain.method = self.method
        nobody = Request(plain)
        nobody.user = AnonymousUser()
        permissions = self.view.get_permissions()
        is_open = all(each.has_permission(nobody, self.view) for each in permissions)
        return [{"token": []}, *([{}] if is_open else [])]

    def get_operation(self, *args: Any, **kwargs: Any) -> Any:
        described = super().get_operation(*args, **kwargs)
        view: Any = self.view
        if described and "{" in self.path:
            add_problem(described, common.NotFound)
        if described and self.method == "GET" and view.has_etag:
            described["responses"]["304"] = {"description": "It still has that `ETag`."}
            header = {"in": "header", "name": "If-None-Match", "schema": {"type": "string"}}
            described["parameters"] = [*described.get("parameters", ()), header]
        if described and self.method not in SAFE_METHODS and view.keeps_answers:
            described["parameters"] = [*described.get("parameters", ()), KEY]
            add_problem(described, common.KeyReused)
        return described

    def get_description(self) -> str:  # type: ignore[override]
        """Returns the method's docstring only. Class docstrings are for developers."""
        return inspect.cleandoc(getattr(self.view, self.method.lower()).__doc__ or "")

    def _map_serializer(self, *args: Any, **kwargs: Any) -> Any:
        described = super()._map_serializer(*args, **kwargs)
        described.pop("description", None)
        return {**described, "additionalProperties": False}

    def _map_serializer_field(self, field: Any, *args: Any, **kwargs: Any) -> Any:
        described = super()._map_serializer_field(field, *args, **kwargs)
        if isinstance(field, CharField) and not field.allow_blank:
            described |= {
                "minLength": 1,
                **({"pattern": NOT_BLANK} if field.trim_whitespace else {}),
            }
        if field.field_name in getattr(field.parent, "repeatable", ()):
            words = described.pop("description", None)
            several = {"type": "array", "items": described, "maxItems": MOST_REPEATS}
            return {"anyOf": [several, described], "description": words}
        return described

    def _get_serializer_field_meta(self, field: Any, direction: Any) -> Any:
        """Moves a body field's default to its description, or generators make it required."""
        meta = super()._get_serializer_field_meta(field, direction)
        if isinstance(field.parent, Body) and (default := meta.pop("default", None)):
            meta["description"] = f"By default, `{default}`."
        return meta

    def _get_request_body(self, direction: Any = "request") -> Any:
        """Adds the example to a request body, and marks a typed body as required."""
        body = super()._get_request_body(direction)
        if body:
            example = getattr(self.view, self.method.lower()).example
            body["content"]["application/json"]["example"] = example
        if body and isinstance(self.get_request_serializer(), dict):
            body["required"] = True
        return body

    def _is_list_view(self, serializer: Any = None) -> bool:
        """Turns off list detection: a page has its own shape, and `PageQuery` its parameters."""
        return False


def without_trailing_slashes(endpoints: list[Any]) -> list[Any]:
    return [endpoint for endpoint in endpoints if not endpoint[0].endswith("/")]


def add_shapes(result: Json, **_: Any) -> Json:
    from ligretto_site.core.json_schema import describe  # pydantic is large, and needed only here

    components = result.setdefault("components", {})
    components["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
    described = components.get("schemas", {}) | describe(_shapes.values(), COMPONENTS)
    _leave_room_for_later_releases(described)
    components["schemas"] = dict(sorted(described.items()))
    return result


def _leave_room_for_later_releases(shapes: Json) -> None:
    """Allows unknown problem codes and event types, on which a generated client would raise."""
    for name, described in list(shapes.items()):
        code = described.get("properties", {}).get("code", {})
        if code.get("$ref") == COMPONENTS + "ProblemCode":
            described["properties"]["code"] = {"anyOf": [code, {"type": "string"}]}
        if (common_fields := described.pop(MAY_GROW, None)) is not None:
            known = list(described["discriminator"]["mapping"])
            shapes[f"Unknown{name}"] = {
                "description": "Of a type that a later release has added.",
                "type": "object",
                "properties": {
                    "type": {"type": "string", "not": {"enum": known}},
                    "seq": {"type": "integer"},
                    "at": {"type": "string", "format": "date-time"},
                },
                "required": ["type", *common_fields],
            }
            described["oneOf"].append({"$ref": f"{COMPONENTS}Unknown{name}"})
