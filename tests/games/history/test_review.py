from datetime import timedelta

import pytest

from games.actions.locking import locked
from games.actions.moves import Attempt, try_move
from games.engine.cards import CARDS
from games.engine.moves import Move
from games.models import Game, Race
from ligretto_site.core.problems import Problem
from tests.support import admin
from tests.support.notation import deck
from tests.support.players import RIVALS, SPRINTER, problem, quick_game


def test_a_review_names_the_loser_the_margin_and_what_was_missed(site, clock):
    match = site.game(RIVALS)
    clock.advance(0.5)
    match.play(0, "play R1")
    clock.advance(0.3)
    [won] = match.play(0, "play R2")
    clock.advance(0.04)
    lost = match.move(1, "play R2 pile 0").json()
    assert (lost["code"], lost["margin_ms"]) == ("too_late", 40)
    assert problem(match.send(0, "GET", "/rounds/1/review")) == (409, "round_not_over")
    assert match.read("/review") == {"seats": []}
    clock.advance(6)
    match.abort()

    review = match.read("/rounds/1/review")
    race = {"card": "R2", "pile": 0, "winner": 0, "loser": 1, "seq": won["seq"], "margin_ms": 40}
    assert review["races"] == match.read("/record")["rounds"][0]["races"] == [race]
    assert [list(seat.values()) for seat in review["seats"]] == [
        [0, 2, 1, 400, 1, 0],
        [1, 0, 3, None, 0, 1],
    ]
    assert [(m["seat"], m["card"], m["ms"], m["because"]) for m in review["missed"]] == [
        (1, "R2", 300, "beaten"),
        (0, "B1", 6840, "round_ended"),
        (1, "R1", 6840, "round_ended"),
        (1, "G1", 6840, "round_ended"),
    ]


def test_a_race_is_stored_once_and_no_other_refusal_is(site):
    match = site.game(RIVALS)
    match.play(0, "play R1", "play R2")
    for seat, text in [(1, "play R2"), (1, "play R2 pile 0"), (1, "play G1 pile 0")] * 2:
        assert problem(match.move(seat, text)) == (409, "too_late")
    for seat, text in [(0, "play B1 pile 0"), (1, "play R2 pile 3"), (1, "play Y5"), (1, "call")]:
        assert match.move(seat, text).status_code == 409
    assert sorted(Race.objects.values_list("card", "seq")) == [("G1", 4), ("R2", 5)]


STACK = "Y10 G10 B10 Y8 G8 B8 Y7 G7 B7 Y6"


@pytest.mark.parametrize(
    ("cards", "before", "after", "races"),
    [
        (f"Y9 G9 B9 {STACK} R2", ["flip"], [], 1),
        (f"Y9 G9 B9 {STACK} R2", [], ["flip"], 0),
        ("Y9 G9 B9 R2", [], [], 1),
        ("Y9 G9 B9 Y1 R2", [], ["play Y1"], 0),
        ("Y9 G9 R2", [], ["flip"], 1),
    ],
    ids=["discard", "flipped up later", "stack", "uncovered later", "row"],
)
def test_a_race_needs_the_card_to_have_been_playable_in_time(site, cards, before, after, races):
    match = site.game([RIVALS[0], deck(cards)], rules={"hand_step": 1})
    match.play(1, *before)
    match.play(0, "play R1", "play R2")
    match.play(1, *after)
    assert problem(match.move(1, "play R2 pile 0")) == (409, "too_late")
    assert Race.objects.count() == races


def test_the_margin_is_between_arrivals_in_one_transaction_or_two(site):
    match = site.game([RIVALS[0]] * 3)
    match.play(0, "play R1")

    def arrive(game, seat, at):
        try:
            try_move(game, Attempt(seat, 1, Move("play", CARDS["R2"]), at))
        except Problem as refusal:
            return refusal.particulars

    with locked(match.id) as game:
        first = game.now - timedelta(milliseconds=90)
        arrive(game, 0, first)
        second = arrive(game, 1, first + timedelta(milliseconds=7))
    with locked(match.id) as game:
        third = arrive(game, 2, first + timedelta(milliseconds=30))
    assert (second["margin_ms"], third["margin_ms"]) == (7, 30)
    assert Race.objects.count() == 2


def test_a_built_in_bots_lost_race_is_stored(site, clock):
    match = site.lobby(1, deals=[[deck("R1 R2 B9"), deck("R2 G9 B9")]], rules={"row_size": 3})
    match.act(0, "POST", "/bots", {"level": "hard"})
    match.act(0, "POST", "/start")
    match.play(0, "play R1")
    while '"R2"' not in Game.objects.get().bot_plans:
        clock.advance(0.05)
    match.play(0, "play R2")
    clock.advance(1)
    assert list(Race.objects.values_list("winner", "loser", "card")) == [(0, 1, "R2")]


def test_a_games_review_adds_up_its_rounds(site, clock):
    match = site.lobby(deals=[RIVALS] * 2, rules={"row_size": 3})
    match.act(0, "POST", "/start")
    for round, seconds in ((1, 1), (2, 3)):
        clock.advance(seconds)
        match.play(0, "play R1", round=round)
        match.abort()
        match.confirm()
    first = match.read("/review")["seats"][0]
    assert (first["taken"], first["missed"], first["median_reaction_ms"]) == (2, 4, 2000)


def test_a_profile_has_reactions_and_races(site):
    players = [site.user("ana"), site.user("bo")]
    match = quick_game(site, players, last_vote=False)
    [one] = [
        card
        for slot in match.read()["round"]["cards"][1]["row"]
        for card in slot
        if card[1:] == "1"
    ]
    assert problem(match.move(1, f"play {one} pile 0")) == (409, "too_late")
    match.send(0, "POST", "/rounds/1/abort-vote")
    for name, seat in zip(("ana", "bo"), match.read("/review")["seats"], strict=True):
        shown = site.anonymous.get(f"/users/{name}")["statistics"]
        for figure in ("races_won", "races_lost", "median_reaction_ms"):
            assert shown[figure] == seat[figure]
    assert (shown["races_won"], shown["races_lost"]) == (0, 1)


def test_the_admin_points_out_reactions_that_no_person_could_make(site, clock):
    players, mod = [site.guest(), site.guest()], admin.moderator()
    for seat, seconds in ((0, 0.02), (1, 0.6)) * 2:
        match = site.game([SPRINTER] * 2, players)
        for value in range(1, 11):
            clock.advance(seconds)
            match.send(seat, "POST", "/rounds/1/moves", {"type": "play", "card": f"R{value}"})
        match.play(seat, "call")
    pages = [mod.get(admin.page_of(admin.USERS, each.user["id"])).text for each in players]
    assert ["No person reacts" in page for page in pages] == [True, False]
    assert "600 ms" in pages[1]
