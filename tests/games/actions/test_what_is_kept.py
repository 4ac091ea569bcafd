import pytest

from games import limits
from games.actions import leaving
from games.actions.locking import locked
from games.models import SetDeal
from tests.support.players import RIVALS, problem


def call_off(match):
    with locked(match.id) as game:
        leaving.cancel(game)


@pytest.mark.parametrize("ending", ["left", "called off", "finished"])
def test_set_deals_go_when_their_game_ends(site, ending):
    other, match = site.lobby(deals=[RIVALS]), site.lobby(deals=[RIVALS] * 3)
    if ending == "finished":
        match.act(0, "POST", "/start")
    if ending == "called off":
        call_off(match)
    else:
        for seat in (1, 0):
            match.send(seat, "POST", "/leave")
    assert [deal.game_id for deal in SetDeal.objects.all()] == [other.id]
    record = match.read("/record")
    assert record["game"]["set_deals"] and len(record["rounds"]) == (ending == "finished")


def test_a_lobby_that_is_called_off_keeps_a_lobbys_limit_on_events(site, monkeypatch, settings):
    match = site.lobby()
    call_off(match)
    settings.RATE_LIMITS = True
    monkeypatch.setattr(limits, "EVENTS_IN_A_LOBBY", limits.EVENTS_IN_A_LOBBY._replace(most=3))
    assert problem(match.act(0, "POST", "/messages", {"text": "hi"})) == (429, "rate_limited")
    assert problem(match.act(0, "POST", "/rematch")) == (429, "rate_limited")
