/** What to do next: for the guided round, and for hints against bots. */

import { freeSlots } from "../kit/rules.js";
import { cardName } from "../words.js";
import { play, tapMove } from "./gestures.js";

/** @typedef {{place: Place | null, words: string}} Advice The place to tap, or null for the call. */

/** @param {import("./gestures.js").Position} position @returns {Advice} */
export function advise(position) {
  const { cards, rules } = position;
  /** @param {Place["kind"]} kind @param {string} words */
  const at = (kind, words, number = 0) => {
    const key = { stack: "S", row: number + 1, discard: "D", hand: "F", pile: "T" }[kind];
    return { place: { kind, number }, words: `${words} (Key ${key})` };
  };
  /** @param {string | null | undefined} card */
  const why = (card) =>
    card?.slice(1) === "1"
      ? `Any 1 starts a pile in the centre. Tap your ${cardName(card)}.`
      : `Piles go up in one colour, so your ${cardName(card ?? "")} fits. Tap it.`;

  if (cards.owes_turn_over !== null)
    return at("pile", "Turn the finished pile over.", cards.owes_turn_over);
  if (!cards.stack_count) {
    const score = "Each card in the centre scores +1, and each left in a stack −2.";
    return {
      place: null,
      words: `Your stack is empty: press “Ligretto!” to end the round. ${score} (Key L)`,
    };
  }
  if (!cards.stack_top && rules.manual_reveal)
    return at("stack", "Tap your stack to reveal its top card.");
  if (play(position, cards.stack_top))
    return at(
      "stack",
      `${why(cards.stack_top)} Emptying this stack is your goal: ${cards.stack_count} to go.`,
    );
  if (freeSlots(cards).length && tapMove(position, { kind: "stack", number: 0 }))
    return at("stack", "Your row has a gap. Tap your stack to move its top card there.");
  const slot = cards.row.findIndex((each) => play(position, each.at(-1)));
  if (slot >= 0) return at("row", why(cards.row[slot].at(-1)), slot);
  if (play(position, cards.discard_top))
    return at("discard", `Your hand’s open card can be played too. ${why(cards.discard_top)}`);
  return at("hand", "Nothing fits just now. Tap “Next” to turn up more of your hand.");
}
