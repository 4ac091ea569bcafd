/** Which moves the server would take. It alone judges them. */

/** @import {Game, Move, Shapes} from "./index.js" */

/** @param {string} card */
export const colourOf = (card) => card[0];

/** @param {string} card */
export const numberOf = (card) => Number(card.slice(1));

/** @param {Shapes["Table"]} table @param {number | null} seat */
export const cardsOf = (table, seat) => table.cards.find((cards) => cards.seat === seat);

/** @param {Shapes["Table"]} table @param {number} position */
export const pileAt = (table, position) => table.piles.find((pile) => pile.pile === position);

/** The positions in the centre that would take a card. @param {Game} game @param {string} card */
export const fittingPiles = ({ round }, card) => (round ? positionsFor(round, card) : []);

/** @param {Shapes["Table"]} table @param {string} card */
export function positionsFor(table, card) {
  const below = numberOf(card) === 1 ? undefined : `${colourOf(card)}${numberOf(card) - 1}`;
  const positions = [...Array(4 * table.cards.length).keys()];
  return positions.filter((position) => pileAt(table, position)?.top === below);
}

/** @param {Shapes["Cards"]} cards */
export const freeSlots = (cards) => [...cards.row.keys()].filter((slot) => !cards.row[slot].length);

/**
 * Every move that `you` could make now, the most useful kinds first.
 * A play names no pile, and a refill no slot: the server chooses, so fewer races are lost.
 * @param {Game} game @returns {Move[]}
 */
export function legalMoves({ round, you, status, pause, seats, rules }) {
  const cards = round && cardsOf(round, you);
  if (!cards || status !== "playing" || pause || seats[cards.seat].left) return [];
  if (cards.owes_turn_over !== null) return [{ type: "turn_over" }];
  return movesWith(rules, round, cards);
}

/** What these cards allow, once no pile is waiting to be turned over. @param {Shapes["Rules"]} rules @param {Shapes["Table"]} table @param {Shapes["Cards"]} cards */
export function movesWith(rules, table, cards) {
  const { stack_top: stack, discard_top: discard } = cards;
  const row = cards.row.map((slot) => slot.at(-1));
  /** @type {Move[]} */
  const moves = [];
  if (!cards.stack_count) moves.push({ type: "call" });
  else if (!stack && rules.manual_reveal && !("revealing" in cards)) moves.push({ type: "reveal" });
  for (const card of [stack, ...row, discard]) {
    if (card && positionsFor(table, card).length) moves.push({ type: "play", card });
  }
  if (stack && freeSlots(cards).length) moves.push({ type: "refill" });
  for (const card of rules.row_building ? [stack, discard] : []) {
    for (const [slot, top] of row.entries()) {
      if (card && top && colourOf(top) !== colourOf(card) && numberOf(top) === numberOf(card) + 1)
        moves.push({ type: "build", card, slot });
    }
  }
  if (cards.hand_count + cards.discard_count) moves.push({ type: "flip" });
  return moves;
}
