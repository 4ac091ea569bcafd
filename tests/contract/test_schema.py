import re
import subprocess
from copy import deepcopy

import pytest
import yaml
from drf_spectacular.drainage import GENERATOR_STATS
from drf_spectacular.validation import validate_schema

from ligretto_site.api.docs import openapi, openapi_yaml
from tests.contract.breaks import breaks
from tests.support.contract import check_shape
from tests.support.server import ROOT

COMMITTED = "docs/openapi.yaml"


def test_the_committed_schema_is_current():
    assert (ROOT / COMMITTED).read_text() == openapi_yaml(), "Run: ./run write_schemas docs"


def test_it_is_valid_openapi_made_without_a_warning():
    validate_schema(openapi())
    assert (openapi()["openapi"], bool(GENERATOR_STATS)) == ("3.1.0", False)


def test_its_examples_fit_their_shapes():
    shapes = openapi()["components"]["schemas"].items()
    examples = [(name, example) for name, shape in shapes for example in shape.get("examples", ())]
    assert len(examples) > 5
    for name, example in examples:
        check_shape(name, example)


def test_every_code_is_given_by_some_route_and_is_in_the_manual():
    codes = set(openapi()["components"]["schemas"]["ProblemCode"]["enum"])
    described = set(re.findall(r"`(\w+)`", str(openapi()["paths"])))
    assert codes - described == {"method_not_allowed", "internal_error"}
    assert codes <= set(re.findall(r"`(\w+)`", (ROOT / "docs/errors-and-limits.md").read_text()))


def git(*arguments):
    return subprocess.run(["git", *arguments], cwd=ROOT, check=True, capture_output=True).stdout


@pytest.mark.needs("git")
def test_no_client_of_any_committed_schema_would_break():
    commits = git("log", "--format=%H", "--", COMMITTED).decode().split()
    assert commits
    for commit in commits:
        assert set(breaks(yaml.safe_load(git("show", f"{commit}:{COMMITTED}")), openapi())) == set()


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
}


@pytest.mark.parametrize("change", CHANGES)
def test_a_breaking_change_is_caught(change):
    changed = deepcopy(openapi())
    CHANGES[change](changed)
    assert list(breaks(openapi(), changed))


def test_additions_break_nothing():
    changed = deepcopy(openapi())
    fields(changed, "Game")["theme"] = fields(changed, "NewGame")["theme"] = {"type": "string"}
    shapes(changed)["Game"]["required"].append("theme")
    shapes(changed)["ProblemCode"]["enum"].append("new_code")
    assert list(breaks(openapi(), changed)) == []
