"""The seven moves: what each does, and when it is refused."""

from games.engine.blocking import ended_if_blocked
from games.engine.cards import HIGHEST, Card, builds_on, fits
from games.engine.errors import Refusal
from games.engine.moves import Move
from games.engine.rules import Rules
from games.engine.shuffle import shuffled
from games.engine.table import Cards, Pile, Table

Outcome = tuple[Table, Move]

# The moves that are in the rules only with an option.
_NEEDS = {"build": "row_building", "reveal": "manual_reveal", "turn_over": "manual_turn_over"}


def judge(rules: Rules, table: Table, seat: int, move: Move) -> Outcome:
    """The table after the move, and the move with its blanks filled in. Raises Refusal."""
    if table.ending:
        raise Refusal("round_over")
    if move.type in _NEEDS and not getattr(rules, _NEEDS[move.type]):
        raise Refusal("not_in_rules")
    if table.seats[seat].owes_turn_over is not None and move.type != "turn_over":
        raise Refusal("must_turn_over")

    table, move = _MOVES[move.type](rules, table, seat, move)
    cards = table.seats[seat]
    table = table.with_cards(seat, cards.with_move_counted())
    if rules.auto_call and not cards.stack:
        return table.ended("called", seat), move
    if move.type == "flip" and (rules.hand_step == 1 or rules.shuffle_on_pickup):
        return table, move  # the same cards are within reach as before
    return ended_if_blocked(rules, table), move


def without(rules: Rules, table: Table, seat: int) -> Table:
    """The table once a seat has left. Its cards stay where they lie."""
    table = table._replace(left=table.left | {seat})
    if table.ending is None and len(table.seats.keys() - table.left) < 2:
        return table.ended("stopped")
    return ended_if_blocked(rules, table)


def _play(rules: Rules, table: Table, seat: int, move: Move) -> Outcome:
    card = move.card
    assert card is not None
    cards = _take_from_row(table.seats[seat], card) or _take(rules, table.seats[seat], card)
    position = _lowest_fit(table, card) if move.pile is None else _fit_at(table, card, move.pile)

    below = table.piles[position]
    finished = card.value == HIGHEST
    pile = Pile(
        top=card,
        laid_by=(*below.laid_by, seat) if below else (seat,),
        turned=finished and not rules.manual_turn_over,
    )
    owed = position if finished and rules.manual_turn_over else None
    cards = cards._replace(played=cards.played + 1, owes_turn_over=owed)
    return table.with_cards(seat, cards).with_pile(position, pile), Move("play", card, position)


def _lowest_fit(table: Table, card: Card) -> int:
    for position, pile in enumerate(table.piles):
        if fits(card, pile and pile.top):
            return position
    for position, pile in enumerate(table.piles):
        if pile and pile.top == card:
            raise Refusal("too_late", by=pile.laid_by[-1], pile=position)
    raise Refusal("does_not_fit")


def _fit_at(table: Table, card: Card, position: int) -> int:
    if position >= len(table.piles):
        raise Refusal("does_not_fit")
    if fits(card, table.top_at(position)):
        return position
    pile = table.piles[position]
    if pile and (card.value == 1 or _has_passed(pile, card)):
        raise Refusal("too_late", by=pile.laid_by[card.value - 1], pile=position)
    raise Refusal("does_not_fit")


def _has_passed(pile: Pile, card: Card) -> bool:
    return pile.top.colour == card.colour and pile.top.value >= card.value


def _refill(rules: Rules, table: Table, seat: int, move: Move) -> Outcome:
    card = table.seats[seat].stack_top
    if card is None or move.card not in (None, card):
        raise Refusal("card_not_available")
    cards = _take(rules, table.seats[seat], card)
    slot = next((free for free in cards.free_slots if move.slot in (None, free)), None)
    if slot is None:
        raise Refusal("no_free_slot")
    return table.with_cards(seat, cards.with_slot(slot, (card,))), Move("refill", card, slot=slot)


def _build(rules: Rules, table: Table, seat: int, move: Move) -> Outcome:
    card, slot = move.card, move.slot
    assert card is not None and slot is not None
    cards = _take(rules, table.seats[seat], card)
    below = cards.row[slot] if slot < len(cards.row) else ()
    if not below or not builds_on(card, below[-1]):
        raise Refusal("does_not_fit")
    return table.with_cards(seat, cards.with_slot(slot, (*below, card))), move


def _flip(rules: Rules, table: Table, seat: int, move: Move) -> Outcome:
    cards = table.seats[seat]
    if not cards.hand:
        cards = _pick_up(rules, table.seed, seat, cards)
    turned, hand = cards.hand[: rules.hand_step], cards.hand[rules.hand_step :]
    return table.with_cards(seat, cards._replace(hand=hand, discard=cards.discard + turned)), move


def _pick_up(rules: Rules, seed: bytes, seat: int, cards: Cards) -> Cards:
    if not cards.discard:
        raise Refusal("nothing_to_flip")
    hand, pickups = cards.discard, cards.pickups + 1
    if rules.shuffle_on_pickup:
        hand = shuffled(hand, seed, f"pickup:{seat}:{pickups}")
    return cards._replace(hand=hand, discard=(), pickups=pickups)


def _reveal(rules: Rules, table: Table, seat: int, move: Move) -> Outcome:
    cards = table.seats[seat]
    if cards.face_up or not cards.stack:
        raise Refusal("nothing_to_reveal")
    return table.with_cards(seat, cards._replace(face_up=True)), move


def _turn_over(rules: Rules, table: Table, seat: int, move: Move) -> Outcome:
    cards = table.seats[seat]
    position = cards.owes_turn_over
    if position is None or move.pile not in (None, position):
        raise Refusal("nothing_to_turn_over")
    pile = table.piles[position]
    assert pile is not None
    table = table.with_pile(position, pile._replace(turned=True))
    table = table.with_cards(seat, cards._replace(owes_turn_over=None))
    return table, Move("turn_over", pile=position)


def _call(rules: Rules, table: Table, seat: int, move: Move) -> Outcome:
    if table.seats[seat].stack:
        raise Refusal("stack_not_empty")
    return table.ended("called", seat), move


def _take_from_row(cards: Cards, card: Card) -> Cards | None:
    for number, slot in enumerate(cards.row):
        if slot and slot[-1] == card:
            return cards.with_slot(number, slot[:-1])
    return None


def _take(rules: Rules, cards: Cards, card: Card) -> Cards:
    """Takes a card off the stack or the discard. The refusal hides where else it lies."""
    if card == cards.stack_top:
        return cards._replace(stack=cards.stack[1:], face_up=not rules.manual_reveal)
    if card == cards.discard_top:
        return cards._replace(discard=cards.discard[:-1])
    raise Refusal("card_not_available")


_MOVES = {
    "play": _play,
    "refill": _refill,
    "build": _build,
    "flip": _flip,
    "reveal": _reveal,
    "turn_over": _turn_over,
    "call": _call,
}
