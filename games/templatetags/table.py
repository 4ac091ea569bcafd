"""What the templates need, so that any app's view can render a page that extends them."""

from typing import Any

from django import template
from django.conf import settings
from django.db import DatabaseError
from django.db.models import Q

from games.engine import rules
from games.engine.cards import BACKS, DECK
from games.engine.scoring import STACK_PENALTY
from games.engine.table import LARGEST_STACK, SMALLEST_STACK, STACK_SIZE
from games.models import Game
from games.shapes.games import Status
from games.views.assets import Asset, assets, prelude
from ligretto_site import about
from ligretto_site.core import languages
from ligretto_site.core.pages import SCREENS
from ligretto_site.core.site_shapes import PageLink

register = template.Library()


@register.simple_tag
def table_assets() -> dict[str, Asset]:
    return {**assets(), "prelude": prelude(languages.current())}


@register.simple_tag
def language() -> str:
    return languages.current()


@register.simple_tag
def t(sentence: str) -> str:
    return languages.t(sentence)


@register.simple_tag
def game_options() -> dict[str, Any]:
    """For static/table/options.js."""
    return {
        "options": [
            option._asdict() | {"words": option.words._asdict()}
            for name, option in rules.OPTIONS.items()
            if name != "goal"
        ],
        "site": {
            "name": settings.SITE_NAME,
            "email": bool(settings.SITE_URL),
            "is_private": bool(settings.SIGN_UP_CODE),
        },
        "languages": settings.LANGUAGES,
        "links": [screen.link for screen in SCREENS if screen.link],
        "highest_goals": rules.HIGHEST_GOALS,
        "stack_sizes": {"least": SMALLEST_STACK, "usual": STACK_SIZE, "most": LARGEST_STACK},
        "cards": {"in_a_deck": len(DECK), "stack_penalty": STACK_PENALTY, "backs": BACKS},
        "presets": {
            name: preset._replace(**rules.FAIR_START).as_json()
            for name, preset in rules.PRESETS.items()
        },
    }


@register.simple_tag
def site_name() -> str:
    return str(settings.SITE_NAME)


@register.simple_tag
def page_links() -> list[PageLink]:
    try:
        return about.page_links()
    except DatabaseError:  # the page itself can then say that the server is in trouble
        return []


@register.simple_tag
def winding_down() -> dict[str, Any] | None:
    """For the admin's first page, while there are to be no new games."""
    if (now := about.announcement()) is None or now.new_games:
        return None
    counting_down = Q(status=Status.LOBBY, deal_at__isnull=False)
    in_play = Game.objects.filter(Q(status__in=(Status.PLAYING, Status.SCORING)) | counting_down)
    return {"until": now.until, "games": in_play.count()}
