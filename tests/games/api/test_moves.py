import pytest
from django.db import connection

from games.models import Event
from tests.support.in_process import statements
from tests.support.notation import deck
from tests.support.players import RIVALS, SPRINTER, problem


def test_a_move_is_answered_with_its_event_and_stored_in_columns(site):
    match = site.game(RIVALS)
    [event] = match.play(1, "play G1")
    assert match.events()[-1] == event
    assert event["move"] == {"type": "play", "card": "G1", "pile": 0}
    assert event["pile"] == {"pile": 0, "top": "G1", "turned": False}
    assert event["cards"]["row"] == [["R1"], ["R2"], []]
    columns = Event.objects.values_list("round", "seat", "move_type", "card", "pile")
    assert columns.get(type="move") == (1, 1, "play", "G1", 0)


def test_the_loser_of_a_race_hears_who_won(site):
    match = site.game(RIVALS)
    winning = match.play(0, "play R1", "play R2")[-1]
    lost = match.move(1, "play R2 pile 0").json()
    assert (lost["code"], lost["by"], lost["seq"]) == ("too_late", 0, winning["seq"])


def test_every_kind_of_move_is_completed_in_its_event(site):
    match = site.game([SPRINTER, SPRINTER], preset="online", rules={"row_building": True})
    for value in range(1, 10):
        match.play(0, f"play R{value}", "reveal")
        if value == 2:
            match.play(1, "play Y1", "refill", "reveal")
    match.play(1, "flip")
    assert match.events()[-1]["move"] == {"type": "flip"}
    assert {"type": "refill", "card": "R1", "slot": 0} in [e.get("move") for e in match.events()]
    match.play(0, "play R10")
    assert match.read()["round"]["result"]["caller"] == 0


def test_a_move_needs_a_seat_and_a_round_in_play(site):
    assert problem(site.lobby().move(0, "flip")) == (404, "not_found")
    match = site.game()
    assert problem(match.move(site.anonymous, "flip")) == (401, "unauthenticated")
    assert problem(match.move(site.guest(), "flip")) == (403, "not_seated")
    assert problem(match.move(0, "flip", round=2)) == (404, "not_found")
    assert problem(match.move(0, "flip", round=0)) == (404, "not_found")
    match.abort()
    assert problem(match.move(0, "flip")) == (409, "round_over")
    match.confirm()
    assert problem(match.move(0, "flip")) == (409, "round_over")


def test_a_key_makes_a_move_once_and_belongs_to_one_seat(site):
    match = site.game(RIVALS)
    first, again = match.move(0, "flip", key="k"), match.move(0, "FLIP", key="k")
    assert (again.status_code, again.content) == (201, first.content)
    assert match.move(1, "flip", key="k").json()["seq"] == first.json()["seq"] + 1
    assert problem(match.move(0, "play R1", key="k")) == (422, "idempotency_key_reused")


def test_a_refused_move_does_not_use_up_its_key(site):
    match = site.game(RIVALS)
    assert problem(match.move(0, "play R2", key="k")) == (409, "does_not_fit")
    assert match.move(0, "play R1", key="k").status_code == 201


def test_a_retry_of_the_move_that_ended_the_round_gets_its_first_answer(site):
    match = site.game([SPRINTER, SPRINTER])
    match.play(0, *(f"play R{value}" for value in range(1, 11)))
    first = match.move(0, "call", key="k").json()
    match.confirm()
    assert match.move(0, "call", key="k").json() == first
    assert problem(match.move(0, "call", round=2, key="k")) == (422, "idempotency_key_reused")


@pytest.mark.parametrize("key", ["", "k" * 101])
def test_a_key_is_one_to_a_hundred_characters(site, key):
    assert problem(site.game().move(0, "flip", key=key)) == (400, "invalid")


def statements_of_a_move(match, round, headers=None):
    with statements() as made:
        path = f"/rounds/{round}/moves"
        match.send(0, "POST", path, {"type": "flip"}, headers=headers).raise_for_status()
    return [sql for sql in made if not sql.startswith("BEGIN")]


def test_a_move_takes_the_same_few_statements_in_the_last_round_as_in_the_first(site):
    match = site.lobby(deals=[RIVALS] * 50)
    match.act(0, "POST", "/start")
    statements_of_a_move(match, 1)  # looks up the seat as well, this once
    first = statements_of_a_move(match, 1)
    # The token, the lock, whose the seat is, and the event with the game.
    on_postgresql = connection.vendor == "postgresql"
    writes = ["WITH"] if on_postgresql else ["INSERT", "UPDATE"]
    assert [sql.split()[0] for sql in first] == ["SELECT", "SELECT", "SELECT", *writes]
    assert ("FOR NO KEY UPDATE" in first[1]) == on_postgresql

    for round in range(1, 50):
        for action in ("abort-vote", "confirm"):
            for seat in (0, 1):
                match.send(seat, "POST", f"/rounds/{round}/{action}").raise_for_status()
    assert len(statements_of_a_move(match, 50)) == len(first)
    assert len(statements_of_a_move(match, 50, {"Idempotency-Key": "k"})) == len(first) + 1

    match.abort()
    assert match.read()["status"] == "finished"


def test_a_move_copied_from_a_record_is_taken_if_it_is_that_card(site):
    match = site.game([deck("R1 R2 B1 G5")] * 2)
    match.play(0, "play B1")

    def refill(card):
        return match.act(0, "POST", "/rounds/1/moves", {"type": "refill", "card": card, "slot": 2})

    assert problem(refill("G6")) == (409, "card_not_available")
    assert refill("G5").json()["move"] == {"type": "refill", "card": "G5", "slot": 2}


def test_a_turn_over_may_name_its_pile(site):
    match = site.game([SPRINTER] * 2, rules={"manual_turn_over": True})
    match.play(0, *(f"play R{value}" for value in range(1, 11)))
    for pile, status in ((1, 409), (0, 201)):
        body = {"type": "turn_over", "pile": pile}
        assert match.act(0, "POST", "/rounds/1/moves", body).status_code == status
