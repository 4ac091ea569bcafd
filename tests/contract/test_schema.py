import gzip
import json
import re
from copy import deepcopy

import jsonschema_rs
import pytest
import yaml
from drf_spectacular.drainage import GENERATOR_STATS
from drf_spectacular.validation import validate_schema

from ligretto_site.api.docs import openapi, openapi_yaml
from tests.contract.breaks import Comparison, breaks
from tests.support.contract import check_shape
from tests.support.server import ROOT

COMMITTED = "docs/openapi.yaml"
# Clients are told to pass over codes, events and frames that they don't know, and nothing else.
MAY_GROW = ("ProblemCode", "Event", "ServerFrame")

every_release = pytest.mark.parametrize(
    "kept", sorted((ROOT / "tests/fixtures").glob("format-*")), ids=lambda p: p.name
)


def test_the_committed_schema_is_current():
    is_current = (ROOT / COMMITTED).read_text() == openapi_yaml()
    assert is_current, "Run: ./run write_schemas docs"


def test_it_is_valid_openapi_made_without_a_warning():
    validate_schema(openapi())
    assert (openapi()["openapi"], bool(GENERATOR_STATS)) == ("3.1.0", False)


def test_its_examples_fit_their_shapes():
    shapes = openapi()["components"]["schemas"].items()
    examples = [(name, example) for name, shape in shapes for example in shape.get("examples", ())]
    assert len(examples) > 5
    for name, example in examples:
        check_shape(name, example)


def test_text_that_must_not_be_blank_says_so():
    for name, field in (("NewTournament", "name"), ("NewToken", "username")):
        validator = jsonschema_rs.validator_for(
            openapi()["components"]["schemas"][name]["properties"][field]
        )
        assert [validator.is_valid(text) for text in ("", " \n", " x ")] == [False, False, True]


def test_every_code_is_given_by_some_route_and_is_in_the_manual():
    codes = set(openapi()["components"]["schemas"]["ProblemCode"]["enum"])
    described = set(re.findall(r"`(\w+)`", str(openapi()["paths"])))
    assert codes - described == {"method_not_allowed", "internal_error"}
    assert codes <= set(re.findall(r"`(\w+)`", (ROOT / "docs/errors-and-limits.md").read_text()))


@every_release
def test_no_client_of_a_released_schema_would_break(kept):
    released = yaml.safe_load(gzip.decompress((kept / "openapi.yaml.gz").read_bytes()))
    assert set(api_breaks(released, openapi())) == set()


@every_release
def test_no_reader_or_writer_of_a_released_record_would_break(kept):
    released = json.loads(gzip.decompress((kept / "record.schema.json.gz").read_bytes()))
    assert set(record_breaks(released, record_schema())) == set()


def record_schema():
    return json.loads((ROOT / "docs/record.schema.json").read_text())


def api_breaks(old, new):
    yield from breaks(old, new)
    yield from generated_client_breaks(old, new)


def record_breaks(old, new):
    """A record goes both ways: programs read new ones, and `verify` is given old ones."""
    old, new = as_openapi(old), as_openapi(new)
    record = {"$ref": "#/components/schemas/Record"}
    for is_sent in (False, True):
        yield from Comparison(old, new).shape("Record", record, record, is_sent)
    yield from generated_client_breaks(old, new)


def as_openapi(record):
    record = json.loads(json.dumps(record).replace("#/$defs/", "#/components/schemas/"))
    return {"paths": {}, "components": {"schemas": {**record.pop("$defs"), "Record": record}}}


def generated_client_breaks(old, new):
    """A generated client has a type for each component's name, and a closed one for each enum."""
    for kind, named in old["components"].items():
        for name in named.keys() - new["components"].get(kind, {}).keys():
            yield f"{name}: gone"
    were, are = ({**shapes(schema), **parameters(schema)} for schema in (old, new))
    for name in were.keys() & are.keys() - {*MAY_GROW}:
        yield from gains(name, were[name], are[name], shapes(new))


def parameters(schema):
    return {
        f"{method} {path} {parameter['name']}": parameter["schema"]
        for path, methods in schema["paths"].items()
        for method, operation in methods.items()
        for parameter in operation.get("parameters", ())
    }


ONLY_IF_ASKED_FOR = {"$ref": "#/components/schemas/SiteFrame"}


def gains(where, was, now, named):
    # A filter that may be repeated is a list or, last, a single value.
    was, now = (
        each.get("anyOf", [each])[-1] if "maxItems" in str(each.get("anyOf")) else each
        for each in (was, now)
    )
    if "$ref" in now and "$ref" not in was:
        now = named[now["$ref"].rsplit("/", 1)[1]]
    for choices in ("enum", "oneOf"):
        if choices not in was:
            continue
        known = [*was[choices], ONLY_IF_ASKED_FOR]
        if choices not in now or any(choice not in known for choice in now[choices]):
            yield f"{where}: gained a value"
    for name, field in was.get("properties", {}).items():
        yield from gains(f"{where}.{name}", field, now.get("properties", {}).get(name, {}), named)
    if "items" in was:
        yield from gains(f"{where}[]", was["items"], now.get("items", {}), named)


def fields(schema, name):
    return schema["components"]["schemas"][name]["properties"]


def shapes(schema):
    return schema["components"]["schemas"]


CHANGES = {
    "a route dropped": lambda s: s["paths"].pop("/api/v1/me"),
    "a token now needed": lambda s: s["paths"]["/api/v1/games"]["get"]["security"].pop(),
    "a parameter dropped": lambda s: s["paths"]["/api/v1/games"]["get"]["parameters"].pop(),
    "a field dropped": lambda s: fields(s, "Cards").pop("played"),
    "a field now null": lambda s: fields(s, "Seat")["username"].update(type=["string", "null"]),
    "a field now optional": lambda s: shapes(s)["Game"]["required"].pop(),
    "an input now required": lambda s: shapes(s)["Play"]["required"].append("pile"),
    "an input now shorter": lambda s: fields(s, "NewMessage")["text"].update(maxLength=100),
    "a code dropped": lambda s: shapes(s)["ProblemCode"]["enum"].pop(),
    "an event dropped": lambda s: shapes(s)["Event"]["oneOf"].pop(),
    "a frame changed": lambda s: fields(s, "AcceptedFrame")["seq"].update(type="string"),
    "a name dropped": lambda s: shapes(s).pop("FieldErrors"),
    "a security scheme dropped": lambda s: s["components"]["securitySchemes"].clear(),
    "a status added": lambda s: shapes(s)["Status"]["enum"].append("paused"),
    "a reason added": lambda s: fields(s, "Result")["reason"]["enum"].append("forfeit"),
    "a reason now any text": lambda s: fields(s, "Result")["reason"].pop("enum"),
    "a type of move added": lambda s: shapes(s)["MadeMove"]["oneOf"].append({"type": "object"}),
    "a filter added": lambda s: parameters(s)["get /api/v1/games status"]["anyOf"][-1][
        "enum"
    ].append("paused"),
}
RECORD_CHANGES = {
    "a field now optional": lambda s: s["required"].pop(),
    "a field now required": lambda s: s["required"].append("theme"),
    "fewer rounds": lambda s: s["properties"]["rounds"].update(maxItems=10),
    "a name dropped": lambda s: s["$defs"].pop("Hash"),
    "a level added": lambda s: s["$defs"]["BotLevel"]["enum"].append("expert"),
}


@pytest.mark.parametrize("change", CHANGES)
def test_a_breaking_change_is_caught(change):
    changed = deepcopy(openapi())
    CHANGES[change](changed)
    assert list(api_breaks(openapi(), changed))


@pytest.mark.parametrize("change", RECORD_CHANGES)
def test_a_breaking_change_to_the_record_is_caught(change):
    changed = record_schema()
    RECORD_CHANGES[change](changed)
    assert list(record_breaks(record_schema(), changed))


def test_additions_break_nothing():
    changed = deepcopy(openapi())
    fields(changed, "Game")["theme"] = fields(changed, "NewGame")["theme"] = {"type": "string"}
    shapes(changed)["Game"]["required"].append("theme")
    shapes(changed)["ProblemCode"]["enum"].append("new_code")
    shapes(changed)["ThemeEvent"] = {"type": "object"}
    for name in ("Event", "ServerFrame"):
        shapes(changed)[name]["oneOf"].append({"$ref": "#/components/schemas/ThemeEvent"})
    assert list(api_breaks(openapi(), changed)) == []
