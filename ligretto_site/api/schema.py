"""The OpenAPI schema: routes and requests from the views, answers from each app's shapes.yaml."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

import yaml
from django.apps import apps
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.utils import OpenApiResponse, extend_schema

from ligretto_site.api.inputs import Body
from ligretto_site.api.json import Json
from ligretto_site.problems import CONFLICT, STATUSES

Method = TypeVar("Method", bound=Callable[..., Any])

ANYWHERE = ("invalid", "unauthenticated", "too_large", "rate_limited", "unavailable")


def shape(name: str) -> Json:
    return {"$ref": f"#/components/schemas/{name}"}


def operation(
    name: str,
    summary: str,
    answer: tuple[int, str | None],
    *,
    body: Any = None,
    parameters: Sequence[Any] = (),
    problems: str = "",
) -> Callable[[Method], Method]:
    """Describe a view's method. `problems` are its codes, beyond those that any route can give."""
    status, answer_shape = answer
    responses: dict[Any, Any] = {
        status: OpenApiResponse(shape(answer_shape) if answer_shape else None, "Done.")
    }
    by_status: dict[int, list[str]] = {}
    for code in (*ANYWHERE, *problems.split(), *(["unsupported_media_type"] if body else [])):
        by_status.setdefault(STATUSES.get(code, CONFLICT), []).append(f"`{code}`")
    for status, codes in sorted(by_status.items()):
        responses[status, "application/problem+json"] = OpenApiResponse(
            shape("Problem"), ", ".join(codes)
        )
    return extend_schema(
        operation_id=name,
        summary=summary,
        request={"application/json": shape(body)} if isinstance(body, str) else body,
        parameters=list(parameters),
        responses=responses,
    )


class Schema(AutoSchema):
    def get_auth(self) -> list[Any]:
        """A token is needed, or (the empty requirement) may be left out."""
        needed: list[Any] = [{"token": []}]
        open_to_all = self.method in getattr(self.view, "open_methods", ())
        return [*needed, {}] if open_to_all else needed

    def _map_serializer(self, *args: Any, **kwargs: Any) -> Any:
        return {**super()._map_serializer(*args, **kwargs), "additionalProperties": False}

    def _get_serializer_field_meta(self, field: Any, direction: Any) -> Any:
        """A body's defaults go in words: generators take a `default` to mean "always there"."""
        meta = super()._get_serializer_field_meta(field, direction)
        if isinstance(field.parent, Body) and (default := meta.pop("default", None)):
            meta["description"] = f"By default, `{default}`."
        return meta

    def _get_request_body(self, direction: Any = "request") -> Any:
        body = super()._get_request_body(direction)
        if body and body["content"]["application/json"]["schema"] == shape("Move"):
            body["required"] = True
        return body


def without_trailing_slashes(endpoints: list[Any]) -> list[Any]:
    return [endpoint for endpoint in endpoints if not endpoint[0].endswith("/")]


def add_shapes(result: Json, **_: Any) -> Json:
    components = result.setdefault("components", {})
    components["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
    for app in apps.get_app_configs():
        file = Path(app.path, "api", "shapes.yaml")
        if file.exists():
            components.setdefault("schemas", {}).update(yaml.safe_load(file.read_bytes()))
    return result
