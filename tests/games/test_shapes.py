"""One edit is enough."""

import shutil
import subprocess
import sys

from tests.support.server import ROOT, Server

EDITS = {
    "games/engine/rules.py": (
        "    ] = 60\n",
        "    jokers: Annotated[int, Interval(ge=0, le=2), Words('Jokers')] = 0\n",
    ),
    "games/shapes/events.py": (
        '    type: Literal["clock_extended"]\n',
        'class SneezedEvent(EventBase):\n    type: Literal["sneezed"]\n',
    ),
    "games/problems.py": (
        '    code = "deal_mismatch"\n',
        'class TooLoud(Problem):\n    code = "too_loud"\n',
    ),
}
CHECKS = """
import json, jsonschema_rs, sys
from games.engine.errors import Malformed
from games.engine.rules import parse_rules
from games.shapes.record import record_schema
from games.templatetags.table import game_options
from ligretto_site.api.docs import openapi

shapes = openapi()["components"]["schemas"]
assert shapes["RuleOptions"]["properties"]["jokers"]["maximum"] == 2
assert "Jokers" in json.dumps(game_options())
assert "jokers" in shapes["Rules"]["required"]
assert parse_rules({"jokers": 2}).as_json()["jokers"] == 2
try:
    sys.exit(f"taken: {parse_rules({'jokers': 3})}")
except Malformed:
    pass
jsonschema_rs.validate(record_schema(), json.load(open(RELEASED)))
for union in ("Event", "ServerFrame"):
    assert "sneezed" in shapes[union]["discriminator"]["mapping"]
assert "too_loud" in shapes["ProblemCode"]["enum"]
"""


def test_a_new_option_event_and_code_each_take_one_edit(tmp_path):
    for package in ("games", "accounts", "ligretto_site"):
        shutil.copytree(ROOT / package, tmp_path / package)
    for name, (after, added) in EDITS.items():
        (tmp_path / name).write_text((ROOT / name).read_text().replace(after, after + added))
    released = f"RELEASED = {str(ROOT / 'tests/fixtures/format-1/record.json')!r}\n"
    command = [sys.executable, "-m", "ligretto_site", "shell", "-c", released + CHECKS]
    environment = Server(tmp_path, DATABASE_URL="").environment
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
