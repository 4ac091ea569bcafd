import time
from functools import partial

import pytest
from django.core.management import call_command

from games.actions.ratings import rate_the_unrated
from games.engine.scoring import merit
from games.models import Rating
from games.ratings.conditions import MOST_MEETINGS
from tests.support.players import quick_game


@pytest.mark.needs("postgresql")
@pytest.mark.parametrize("rated_before", [0, 1, 3])
def test_games_of_the_same_players_that_end_together_are_each_rated_once(
    site, at_once, monkeypatch, rated_before
):
    ana, bo = site.user("ana"), site.user("bo")
    for _ in range(rated_before):
        quick_game(site, [ana, bo])
    matches = [quick_game(site, order, last_vote=False) for order in ([ana, bo], [bo, ana]) * 2]
    # Holds the gap between reading the ratings and writing them open.
    monkeypatch.setattr("games.ratings.arithmetic.merit", lambda *a: time.sleep(0.05) or merit(*a))

    answers = at_once(*(partial(m.send, 0, "POST", "/rounds/1/abort-vote") for m in matches))
    assert [answer.json()["status"] for answer in answers] == ["finished"] * 4
    while rate_the_unrated():
        pass
    ratings = list(Rating.objects.order_by("pk").values())
    assert [rating["games"] for rating in ratings] == [min(4 + rated_before, MOST_MEETINGS)] * 2
    call_command("rebuild_ratings")
    assert list(Rating.objects.order_by("pk").values()) == ratings
