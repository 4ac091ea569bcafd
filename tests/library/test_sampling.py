"""`Round.sample`: it agrees with what was shown, is unbiased, and knows nothing else."""

from collections import Counter
from itertools import product
from random import Random

import pytest

from games.engine.cards import DECK
from ligretto import Round
from tests.support.notation import deck

FLIP = {"type": "flip"}


class Told:
    """A round, and the events that a player at it would have heard."""

    def __init__(self, round):
        self.round, self.events = round, []

    def make(self, seat, move):
        before, self.round = self.round.game()["round"], self.round.after(seat, move)
        game = self.round.game()
        if move["type"] == "play":
            [pile] = [each for each in game["round"]["piles"] if each not in before["piles"]]
            move = move | {"pile": pile["pile"]}
        event = {"type": "move", "round": 1, "seq": self.round._seq, "seat": seat, "move": move}
        self.events.append(event | {"cards": game["round"]["cards"][seat]})

    def samples(self, count, with_events=True):
        events = self.events if with_events else ()
        return (Round.sample(self.round.game(0), events, seed) for seed in range(count))


def played(players, moves, chance, **rules):
    told = Told(Round.deal(players, rules=rules, seed=chance.random()))
    for seat in told.round.seats * moves:
        if legal := [move for move in told.round.legal_moves(seat) if move["type"] != "call"]:
            told.make(seat, legal[0])
    return told


def all_of(table, seat):
    cards = table.seats[seat]
    laid = [
        f"{pile.top[0]}{value}"
        for pile in filter(None, table.piles)
        for value, by in enumerate(pile.laid_by, start=1)
        if by == seat
    ]
    assert len(laid) == cards.played
    return sorted([*sum(cards.row, ()), *cards.stack, *cards.hand, *cards.discard, *laid])


def is_uniform(counts, kinds):
    """By a chi-squared test, four standard deviations wide."""
    expected = counts.total() / kinds
    statistic = sum((count - expected) ** 2 / expected for count in counts.values())
    return len(counts) == kinds and statistic < kinds - 1 + 4 * (2 * (kinds - 1)) ** 0.5


@pytest.mark.parametrize(("players", "shuffles"), [*product((2, 4, 12), (False, True))])
def test_a_sample_shows_the_same_game_and_each_seat_has_one_deck(players, shuffles):
    chance = Random(players)
    for moves in (0, 5, 25, 60):
        rules = {"shuffle_on_pickup": shuffles, "row_building": True, "manual_reveal": moves == 25}
        told = played(players, moves, chance, **rules)
        game, events = told.round.game(0), told.events
        with_gaps = [each for each in events if chance.random() < 0.9]
        for heard in (events, [], events[len(events) // 2 :], events[:9], with_gaps, events * 2):
            sample = Round.sample(game, heard, seed=1)
            assert sample.game(0) == game and sample.legal_moves(1) == told.round.legal_moves(1)
            assert all(all_of(sample._table, seat) == sorted(DECK) for seat in sample.seats)
        assert Round.sample(game, events)._table.piles == told.round._table.piles


def test_a_hand_that_has_been_seen_once_through_keeps_its_order():
    told = Told(Round.deal(2, rules={"hand_step": 1}, seed=5))
    while told.round._table.seats[1].pickups == 0:
        moves = told.round.legal_moves(1)
        from_the_hand = {"type": "play", "card": told.round._table.seats[1].discard_top}
        told.make(1, from_the_hand if from_the_hand in moves else FLIP)
    real = told.round._table.seats[1]
    assert real.played and real.hand
    game = told.round.game(0)
    told.make(1, FLIP)  # which the game does not show yet
    for seed in range(5):
        guessed = Round.sample(game, told.events, seed)._table.seats[1]
        assert (guessed.hand, guessed.discard) == (real.hand, real.discard)
        assert sorted(guessed.stack) == sorted(real.stack)


def test_it_cannot_depend_on_a_hidden_card_or_a_later_event():
    one = deck("R1 R2 B1")
    other = [*one[:4], *reversed(one[4:13]), *one[14:12:-1], one[15], *reversed(one[16:])]
    tolds = [
        Told(Round.deal(2, rules={"row_size": 3}, decks=[it] * 2, seed=1)) for it in (one, other)
    ]
    for told in tolds:
        told.make(0, FLIP)
        told.game = told.round.game(0)
        told.make(0, FLIP)
    assert tolds[0].round != tolds[1].round and tolds[0].events != tolds[1].events
    assert len({Round.sample(told.game, told.events, seed=3) for told in tolds}) == 1


def test_each_unseen_card_is_as_likely_in_each_unseen_place():
    told = Told(Round.deal(2, rules={"row_size": 3}, decks=[deck("R1 R2 B1")] * 2))
    for _ in range(3):
        told.make(0, FLIP)
    guesses = [sample._table.seats[0] for sample in told.samples(1000)]
    for place in (lambda it: it.stack[1], lambda it: it.hand[-1], lambda it: it.discard[0]):
        assert is_uniform(Counter(map(place, guesses)), kinds=40 - 3 - 1 - 3)


def test_after_a_shuffle_a_card_that_was_seen_is_anywhere_in_the_hand_and_nowhere_else():
    rules = {"row_size": 3, "shuffle_on_pickup": True}
    told = Told(Round.deal(2, rules=rules, decks=[deck("R1 R2 B1")] * 2, seed=2))
    for _ in range(10):
        told.make(0, FLIP)
    *earlier, top = [each["cards"]["discard_top"] for each in told.events]
    seen = next(card for card in earlier if card != top)
    guesses = [sample._table.seats[0] for sample in told.samples(1000)]
    assert is_uniform(Counter((it.discard + it.hand).index(seen) for it in guesses), kinds=26)
    in_the_stack = Counter(it.stack[1] for it in guesses)
    assert is_uniform(in_the_stack, kinds=40 - 3 - 1 - len({*earlier, top}))


def test_with_no_events_each_way_of_having_laid_the_centre_is_as_likely():
    decks = [deck(f"{card} R9 G9  B9") for card in ("R1", "G1", "B1")]
    told = Told(Round.deal(3, rules={"row_size": 3}, decks=decks))
    for seat, its in enumerate(decks):
        told.make(seat, {"type": "play", "card": its[0]})
    assert is_uniform(Counter(each._table.piles for each in told.samples(300, False)), kinds=6)
