import json
import subprocess

import pytest
from django.urls import get_resolver

from ligretto_site.core.problems import Problem
from tests.support.server import ROOT


def every_kind(problem):
    return [problem, *(kind for each in problem.__subclasses__() for kind in every_kind(each))]


@pytest.mark.needs("node_modules")
def test_no_problem_is_put_to_a_player_in_the_apis_words():
    assert get_resolver().url_patterns  # which imports every feature's problems
    problems = [
        {"code": kind.code, "detail": kind.detail}
        for kind in every_kind(Problem)
        if hasattr(kind, "code") and not kind.__module__.startswith("tests")
    ]
    command = ["node", ROOT / "tests/browser/client.test.js"]
    done = subprocess.run(command, input=json.dumps(problems), capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
