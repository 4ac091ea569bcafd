import json
from io import BytesIO

import pytest

from games.history import reading
from games.history.audit import audit
from games.history.replay import Fault
from tests.support.players import problem, quick_game


def set_stack(match, seat, size, by=0):
    return match.act(by, "PATCH", f"/seats/{seat}", {"stack_size": size})


def stacks(match):
    return [cards["stack_count"] for cards in match.read()["round"]["cards"]]


def verify(record):
    return list(reading.verified(BytesIO(json.dumps(record).encode())))


@pytest.fixture
def match(site):
    """Its first round was even, and its second had stacks of 15 and 5."""
    match = site.game(rules={"goal": {"rounds": 2}})
    match.abort()
    set_stack(match, 0, 15)
    set_stack(match, 1, 5)
    assert match.read("/record")["version"] == 1
    match.confirm()
    match.play(1, "flip", round=2)
    match.abort()
    return match


def test_a_seat_is_dealt_its_row_then_its_stack_then_its_hand(match):
    first, second = match.read("/rounds")["results"]
    assert "stack_sizes" not in first and second["stack_sizes"] == [15, 5]
    dealt = match.read(f"?at={second['started_seq']}")["round"]["cards"]
    assert [(each["stack_count"], each["hand_count"]) for each in dealt] == [(15, 20), (5, 30)]
    assert match.read()["round"]["cards"][1]["discard_top"] == second["decks"][1]["cards"][12]
    assert [score["points"] for score in second["result"]["scores"]] == [-30, -10]
    assert audit(match.id)


def test_its_record_is_version_2_and_is_imported_and_reviewed_as_played(match):
    record = match.read("/record")
    assert record["version"] == 2 and verify(record)
    copy = match.players[0].ok("POST", "/imports", record)
    assert [seat["stack_size"] for seat in copy["seats"]] == [15, 5]
    again = match.players[0].get(f"/games/{copy['id']}/record")
    assert (again["version"], again["rounds"]) == (2, record["rounds"])
    assert match.players[0].get(f"/games/{copy['id']}/review") == match.read("/review")


@pytest.mark.parametrize("sizes", [[15, 6], [15], [15, 2], None, "version"])
def test_a_record_with_other_sizes_is_refused(match, sizes):
    record = match.read("/record")
    del record["signature"]
    if sizes == "version":
        record["version"] = 1
    elif sizes:
        record["rounds"][1]["stack_sizes"] = sizes
    else:
        del record["rounds"][1]["stack_sizes"]
    with pytest.raises(Fault, match="round 2"):
        verify(record)


def test_a_rematch_keeps_the_sizes_with_their_players(match):
    opened = match.send(1, "POST", "/rematch").json()
    joined = match.players[0].ok("POST", f"/games/{opened['id']}/join")
    assert [seat["stack_size"] for seat in joined["seats"]] == [5, 15]


def test_only_the_host_sets_it_and_not_during_a_round_or_a_countdown(site):
    match = site.lobby(rules={"countdown_seconds": 3})
    assert problem(set_stack(match, 1, 5, by=1)) == (403, "not_host")
    assert problem(set_stack(match, 2, 5)) == (404, "not_found")
    for size in (2, 21, "5", 5.5, None):
        assert problem(set_stack(match, 1, size)) == (400, "invalid")
    assert set_stack(match, 1, 5).json()["seq"] == set_stack(match, 1, 5).json()["seq"]
    match.act(0, "POST", "/start")
    assert problem(set_stack(match, 1, 6)) == (409, "already_started")
    assert problem(set_stack(site.game(), 1, 6)) == (409, "already_started")


def test_a_rated_game_takes_none_between_rounds(site):
    match = quick_game(site, [site.user("ana"), site.user("bo")], rules={"goal": {"rounds": 2}})
    assert problem(set_stack(match, 1, 5)) == (409, "already_started")


def test_it_is_not_rated_and_counts_in_no_statistic(site, clock):
    ana, bo = site.user("ana"), site.user("bo")
    match = site.lobby([ana, bo], rules={"countdown_seconds": 3, "goal": {"rounds": 1}})
    set_stack(match, 1, 5)
    assert match.read("/rating")["because"] == "rules"
    match.act(0, "POST", "/start")
    clock.advance(4)
    assert stacks(match) == [10, 5]
    match.play_out()
    assert match.read("/rating")["because"] == "rules"
    assert ana.get("/users/ana")["statistics"]["games"] == 0
