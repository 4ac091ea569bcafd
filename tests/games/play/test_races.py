"""Only PostgreSQL can show a missing row lock: SQLite lets one writer in at a time anyway."""

from concurrent.futures import ThreadPoolExecutor, wait
from datetime import timedelta
from functools import partial

import pytest

from games.actions import storing
from games.models import Game
from games.play.clocks import attend_to
from tests.support.notation import deck, move_json
from tests.support.players import problem, quick_game

pytestmark = pytest.mark.needs("postgresql")


def mover(match, seat, move, **options):
    return partial(match.send, seat, "POST", "/rounds/1/moves", move_json(move), **options)


def statuses(responses):
    return sorted(response.status_code for response in responses)


def types(match):
    return [event["type"] for event in match.events()]


def test_of_six_cards_for_one_pile_one_wins_and_the_rest_hear_who(site, at_once):
    match = site.game([deck("R1 R2 B1")] * 6)
    match.play(0, "play R1")
    answers = at_once(*(mover(match, seat, "play R2 pile 0") for seat in range(6)))
    assert statuses(answers) == [201] + [409] * 5
    winner = next(seat for seat, answer in enumerate(answers) if answer.is_success)
    lost = {(answer.json()["code"], answer.json()["by"]) for answer in answers if answer.is_error}
    assert lost == {("too_late", winner)}


def test_moves_that_do_not_compete_all_succeed(site, at_once):
    match = site.game([deck("R1 R2 B1")] * 6)
    answers = at_once(*(mover(match, seat, "play R1") for seat in range(6)))
    assert statuses(answers) == [201] * 6
    assert len(match.read()["round"]["piles"]) == 6


def test_one_key_sent_many_times_at_once_makes_one_move(site, at_once):
    match = site.game()
    answers = at_once(*[mover(match, 0, "flip", headers={"Idempotency-Key": "k"})] * 6)
    assert statuses(answers) == [201] * 6
    assert all(answer.json() == answers[0].json() for answer in answers)
    assert types(match).count("move") == 1


def test_one_of_many_gets_the_last_seat(site, at_once):
    match = site.lobby(1, rules={"max_players": 2})
    answers = at_once(*(partial(match.send, site.guest(), "POST", "/join") for _ in range(5)))
    assert statuses(answers) == [200] + [409] * 4
    assert {problem(answer) for answer in answers if answer.is_error} == {(409, "game_full")}


@pytest.mark.parametrize("way", ["create", "join", "invite", "rematch"])
def test_an_account_that_is_deleted_as_it_is_seated_keeps_no_seat(site, monkeypatch, way):
    host, leaver = site.guest(), site.guest()
    lobby, past = site.lobby([host]), quick_game(site, [host, leaver])
    write, deleting = storing.write, []

    def delete_meanwhile(*rows):
        """It is given time to finish, unless it has to wait for the seat."""
        if not deleting:
            deleting.append(threads.submit(leaver.ok, "DELETE", "/me"))
            wait(deleting, timeout=0.5)
        write(*rows)

    with ThreadPoolExecutor() as threads:
        monkeypatch.setattr(storing, "write", delete_meanwhile)
        seating = {
            "create": lambda: leaver.ok("POST", "/games"),
            "join": lambda: leaver.ok("POST", f"{lobby.path}/join"),
            "invite": lambda: host.ok(
                "POST", f"{lobby.path}/invitations", {"username": leaver.name}
            ),
            "rematch": lambda: leaver.ok("POST", f"{past.path}/rematch"),
        }
        game_id = seating[way]()["id"]
        deleting[0].result()
    game = host.get(f"/games/{game_id}")
    assert "anonymous" not in [*game["invited"], *(seat["username"] for seat in game["seats"])]


def test_a_game_starts_once(site, at_once):
    match = site.lobby()
    answers = at_once(*[partial(match.send, 0, "POST", "/start")] * 5)
    assert statuses(answers) == [200] + [409] * 4
    assert types(match).count("round_started") == 1


def test_confirming_together_deals_the_next_round_once(site, at_once):
    match = site.game(players=4)
    match.abort()
    answers = at_once(*(partial(match.send, n % 4, "POST", "/rounds/1/confirm") for n in range(8)))
    assert statuses(answers) == [200] * 8
    assert types(match)[-5:] == ["score_confirmed"] * 4 + ["round_started"]


def test_asking_for_a_rematch_together_opens_one_lobby(site, at_once):
    match = site.game(players=4, rules={"goal": {"rounds": 1}})
    match.abort()
    answers = at_once(*(partial(match.send, n % 4, "POST", "/rematch") for n in range(6)))
    assert statuses(answers) == [200] * 6
    [rematch] = {answer.json()["id"] for answer in answers}
    assert len(site.anonymous.get(f"/games/{rematch}")["seats"]) == 4


def test_of_many_processes_one_does_what_is_due(site, at_once, clock):
    match = site.game()
    clock.now += timedelta(seconds=121)
    due_before = Game.objects.get().due_at
    at_once(*[partial(attend_to, match.id, clock.up_since)] * 5)
    assert types(match).count("round_ended") == 1
    # None of them failed and put the game off.
    assert Game.objects.get().due_at > due_before + timedelta(hours=23)
