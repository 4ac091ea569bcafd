"""Cases for both kits, recorded from the engine in seeded games under every option."""

from itertools import product
from random import Random

from games.engine.cards import DECK, fits
from games.engine.deal import deal, shuffled_decks
from games.engine.errors import Refusal
from games.engine.judge import judge
from games.engine.moves import Move
from games.engine.rules import Rules
from games.engine.view import table_view

SWITCHES = ("row_building", "shuffle_on_pickup", "manual_reveal", "manual_turn_over", "auto_call")
# Moves that the server would refuse, and that must leave a view as it is.
MISFITS = [{"type": "play"}, {"type": "play", "card": "Z9"}, {"type": "refill", "slot": 9}, {}]


def recorded():
    """Each has a `game`, `unanswered` moves, the `view` that they give, and what is legal in it."""
    chance, cases = Random(1), []
    for step, *switches in product((1, 3), *[(False, True)] * len(SWITCHES)):
        rules = Rules(hand_step=step, **dict(zip(SWITCHES, switches, strict=True)))
        seed, row, sizes = chance.randbytes(32), chance.randint(3, 5), [chance.randint(3, 20), 10]
        table = deal(rules, row, seed, shuffled_decks(rules, row, seed, [0, 1], sizes), sizes)
        for _ in range(120 if rules.manual_turn_over and step == 1 else 30):
            if table.ending or not (moves := list(_taken(rules, table))):
                break
            cases += _cases_from(rules, table, chance)
            table, _ = judge(rules, table, 0, _useful(moves, chance))
    assert len({move["type"] for case in cases for move in case["legal"]}) == 7
    first = cases[0]
    stopped = [{"pause": {"seat": 0}}, {"status": "scoring"}, {"you": None}]
    for each in (*stopped, {"seats": [{"left": True}]}):
        cases.append(first | {"game": first["game"] | each, "legal": []})
    return [*cases, first | {"unanswered": MISFITS}]


def _useful(moves, chance):
    return chance.choice(
        [move for move in moves if move.type not in ("call", "flip")] or moves[-1:]
    )


def _taken(rules, table):
    """The moves that the engine takes, in the kits' order. It tries every move that there is."""
    cards = table.seats[0]
    places = [cards.stack_top, *cards.row_tops, cards.discard_top]
    deck = sorted(DECK, key=lambda card: places.index(card) if card in places else 99)
    builds = (Move("build", c, slot=s) for c in deck for s in range(5) if c in places)
    tried = [Move("turn_over"), Move("call"), Move("reveal"), *(Move("play", c) for c in deck)]
    for move in [*tried, Move("refill"), *builds, Move("flip")]:
        try:
            judge(rules, table, 0, move)
        except Refusal:
            continue
        yield move


def _cases_from(rules, table, chance):
    """With no move unanswered, and then with one more each time."""
    game = {"status": "playing", "pause": None, "you": 0, "seats": [{"left": False}]}
    game |= {"rules": rules.as_json(), "round": table_view(table)}
    start = table.seats[0]
    known, made = {start.stack_top, start.discard_top, *sum(start.row, ())}, []
    while len(made) < 4 and not table.ending:
        view, own = table_view(table), table.seats[0]
        shown = view["cards"][0]
        # A card that a flip turns up is unknown, even if it is the same one again.
        known -= {own.discard_top} if Move("flip") in made else set()
        for name in ("stack_top", "discard_top"):
            shown[name] = shown[name] if shown[name] in known else None
        shown["row"] = [[card if card in known else None for card in it] for it in shown["row"]]
        if own.stack_top and not shown["stack_top"] and rules.manual_reveal:
            shown["revealing"] = True
        possible = [
            move
            for move in _taken(rules, table)
            if move.card in known | {None} and (move.slot is None or shown["row"][move.slot][-1])
        ]
        legal = [move for move in possible if move.type != "refill" or shown["stack_top"]]
        card = chance.choice(DECK)
        piles = [each for each in range(8) if fits(card, table.top_at(each))]
        yield {
            "game": game,
            "unanswered": [move.as_json() for move in made],
            "view": view,
            "legal": [move.as_json() for move in legal],
            "fitting": [card, piles],
        }
        if not possible:
            return
        made.append(_useful(possible, chance))
        table, _ = judge(rules, table, 0, made[-1])
