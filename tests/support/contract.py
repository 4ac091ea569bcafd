"""Holding every answer in the tests to the OpenAPI schema."""

import functools
import json
import re

import jsonschema_rs

from ligretto_site.api.docs import openapi


def _closed(schema):
    """Clients must allow fields to be added. The server must send none that it hasn't described."""
    if isinstance(schema, list):
        return [_closed(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    if "oneOf" in schema:  # what is there for later releases, today's server must not need
        schema = {**schema, "oneOf": [it for it in schema["oneOf"] if "Unknown" not in str(it)]}
    closed = {name: _closed(each) for name, each in schema.items()}
    return {"additionalProperties": False, **closed} if "properties" in schema else closed


@functools.cache
def _validator(reference):
    schema = {"$ref": reference, "components": _closed(openapi()["components"])}
    return jsonschema_rs.Draft202012Validator(schema, validate_formats=True)


def check_shape(name, value):
    _validator(f"#/components/schemas/{name}").validate(value)


@functools.cache
def _routes():
    paths = openapi()["paths"].items()
    return [(re.compile(re.sub(r"{\w+}", "[^/]+", path) + "/?"), each) for path, each in paths]


def check_answer(response):
    request = response.request
    methods = next((each for path, each in _routes() if path.fullmatch(request.url.path)), {})
    operation = methods.get(request.method.lower())
    if operation is None or response.status_code in (204, 304, 500):
        return
    if response.status_code == 202 and not response.content:
        assert "content" not in operation["responses"]["202"]
        return
    if (kind := response.headers["content-type"].split(";")[0]).startswith(
        ("text/", "application/zip")
    ):
        assert kind in operation["responses"]["200"]["content"]
        return
    described = operation["responses"][str(response.status_code)]
    schema = described["content"][response.headers["content-type"]]["schema"]
    is_lines = response.headers["content-type"] == "application/x-ndjson"
    for each in response.content.splitlines() if is_lines else [response.content]:
        _validator(schema["$ref"]).validate(json.loads(each))
    if response.status_code >= 400:
        assert f"`{response.json()['code']}`" in described["description"]
