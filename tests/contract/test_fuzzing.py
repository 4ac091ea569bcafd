import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.players import RIVALS
from tests.support.sheets import Sheet

# It tries every route, which on a busy machine takes longer than the usual limit.
pytestmark = [pytest.mark.slow, pytest.mark.timeout(1200)]

LONG_POLLS = "list_events|list_notices"


def test_schemathesis_finds_no_500_and_no_answer_outside_the_schema(live, server, tmp_path):
    match = live.game(RIVALS, rules={"idle_seconds": None})
    # Left to guess ids, it would never get past a 404.
    config = f'[parameters]\n"path.game_id" = "{match.id}"\n"path.round_number" = 1\n'
    config += f'"path.sheet_id" = "{Sheet(match.players[0]).id}"\n'
    (tmp_path / "schemathesis.toml").write_text(config)
    schema = live.anonymous.get("/schema?format=json")
    # It takes minutes to find forty different cards by chance. Short decks test the same code.
    schema["components"]["schemas"]["Deals"] = {"type": "array", "maxItems": 3}
    (tmp_path / "schema.json").write_text(json.dumps(schema))
    checks = "status_code_conformance,content_type_conformance,response_schema_conformance"
    # These would cost it its token, its seat or its sheet. A long poll would only make it wait.
    left_out = f"delete_me|revoke_token|leave_game|delete_sheet$|finish_sheet|{LONG_POLLS}"
    done = subprocess.run(
        [
            *(Path(sys.executable).with_name("schemathesis"), "run"),
            *("schema.json", "--url", server.url),
            *("--header", f"Authorization: Bearer {match.players[0].token}"),
            *("--checks", f"not_a_server_error,{checks}"),
            *("--exclude-operation-id-regex", left_out),
            *("--phases", "examples,coverage,fuzzing", "--max-examples", "10", "--seed", "1"),
            *("--generation-database", "none", "--suppress-health-check", "all", "--no-color"),
        ],
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
