"""The browser table. One page serves every address; its script reads the rest from the API."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.engine import rules
from games.engine.table import LARGEST_STACK, SMALLEST_STACK, STACK_SIZE
from games.views.assets import assets

POLICY = "default-src 'self'; base-uri 'none'; object-src 'none'; frame-ancestors 'none'"

# For static/table/options.js.
OPTIONS = {
    "options": [
        option._asdict() | {"words": option.words._asdict()}
        for name, option in rules.OPTIONS.items()
        if name != "goal"
    ],
    "highest_goals": rules.HIGHEST_GOALS,
    "stack_sizes": {"least": SMALLEST_STACK, "usual": STACK_SIZE, "most": LARGEST_STACK},
    "presets": {
        name: preset._replace(**rules.FAIR_START).as_json()
        for name, preset in rules.PRESETS.items()
    },
}


@require_safe
def table(request: HttpRequest) -> HttpResponse:
    response = render(request, "table.html", {"options": OPTIONS, "assets": assets()})
    response["Content-Security-Policy"] = POLICY
    return response
