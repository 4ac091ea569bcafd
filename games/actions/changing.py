"""Changing a lobby's name and rules, until its countdown."""

from typing import Any

import orjson

from games.actions.lobby import check_not_started, keep_unrated, rename
from games.actions.locking import LockedGame, locked
from games.engine.errors import Malformed
from games.engine.rules import Rules, parse_rules
from games.models import SetDeal
from games.shapes.events import GameChangedEvent, Terms
from ligretto_site.core.problems import invalid


def change_lobby(game_id: str, user_id: int, **sent: Any) -> None:
    """Changes a lobby. `sent` has any of `name`, `preset`, `rules`, `pauses` and `rated`."""
    with locked(game_id) as game:
        game.check_host(user_id)
        check_not_started(game)
        game.check_event_limit()
        keep_unrated(game)
        row, before, was_casual = game.game, _terms(game), game.game.casual
        try:
            game.rules = parse_rules(sent.get("rules", {}), sent.get("preset", game.rules))
        except Malformed as error:
            raise invalid("rules", str(error)) from None
        if game.rules != row.rules:
            _check_everyone_fits(game, game.rules)
            row.options = orjson.dumps(game.rules.as_json()).decode()
        row.preset, row.pauses = sent.get("preset", row.preset), sent.get("pauses", row.pauses)
        row.casual = was_casual or not sent.get("rated", True)

        if sent.get("name", row.name) != row.name:
            rename(game, sent["name"], by=user_id)
        if (_terms(game), row.casual) != (before, was_casual):
            game.append(GameChangedEvent(**game.stamp(), type="game_changed", **_terms(game)))
            # Store the old terms too, since no earlier event has them and `?at=` needs them.
            game.event_rows[-1]["details"]["before"] = before


def _terms(game: LockedGame) -> Terms:
    return {"preset": game.game.preset, "rules": game.rules.as_json(), "pauses": game.game.pauses}


def _check_everyone_fits(game: LockedGame, rules: Rules) -> None:
    if rules.max_players < (taken := len(game.seats) + len(game.invitations)):
        raise invalid(
            "rules",
            f"{taken} seats are taken or held. Allow that many, or free some.",
            "seats_taken",
        )
    deal = SetDeal.objects.filter(game=game.game).first()
    if deal and rules.max_players < len(deal.decks):
        raise invalid("rules", f"The set deals are for {len(deal.decks)} seats. Allow that many.")
    others = (seat.user for seat in game.seats if seat.number != game.game.host)
    shuts_out_bots = game.game.rules.allow_bots and not rules.allow_bots
    if shuts_out_bots and any(user and user.automated for user in others):
        raise invalid("rules", "A bot account has a seat. Remove it first.", "bot_seated")
