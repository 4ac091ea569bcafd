"""What `table.html` needs, so that any app's view can render a page that extends it."""

from typing import Any

from django import template

from games.engine import rules
from games.engine.table import LARGEST_STACK, SMALLEST_STACK, STACK_SIZE
from games.views.assets import Asset, assets

register = template.Library()


@register.simple_tag
def table_assets() -> dict[str, Asset]:
    return assets()


@register.simple_tag
def game_options() -> dict[str, Any]:
    """For static/table/options.js."""
    return {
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
