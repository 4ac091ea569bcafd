/** What to do next: for the guided round, and for hints against bots. */

import { freeSlots } from "../kit/rules.js";
import { t } from "../language.js";
import { cardName, sentences } from "../words.js";
import { play, tapMove } from "./gestures.js";

/** @typedef {{place: Place | null, words: string}} Advice The place to tap, or null for the call. */

/** @param {import("./gestures.js").Position} position @returns {Advice} */
export function advise(position) {
  const { cards, rules } = position;
  /** @param {Place["kind"]} kind @param {string} words */
  const at = (kind, words, number = 0) => {
    const key = { stack: "S", row: number + 1, discard: "D", hand: "F", pile: "T" }[kind];
    return { place: { kind, number }, words: withKey(words, key) };
  };
  /** @param {string | null | undefined} card */
  const why = (card) =>
    card?.slice(1) === "1"
      ? t("Any 1 starts a pile in the centre. Tap your {card}.", { card: cardName(card) })
      : t("Piles go up in one colour, so your {card} fits. Tap it.", {
          card: cardName(card ?? ""),
        });

  if (cards.owes_turn_over !== null)
    return at("pile", t("Turn the finished pile over."), cards.owes_turn_over);
  if (!cards.stack_count) {
    const score = t("Each card in the centre scores +1, and each left in a stack −2.");
    return {
      place: null,
      words: withKey(
        sentences(t("Your stack is empty: press “Ligretto!” to end the round."), score),
        "L",
      ),
    };
  }
  if (!cards.stack_top && rules.manual_reveal)
    return at("stack", t("Tap your stack to reveal its top card."));
  if (play(position, cards.stack_top))
    return at(
      "stack",
      sentences(
        why(cards.stack_top),
        t("Emptying this stack is your goal: {count} to go.", { count: cards.stack_count }),
      ),
    );
  if (freeSlots(cards).length && tapMove(position, { kind: "stack", number: 0 }))
    return at("stack", t("Your row has a gap. Tap your stack to move its top card there."));
  const slot = cards.row.findIndex((each) => play(position, each.at(-1)));
  if (slot >= 0) return at("row", why(cards.row[slot].at(-1)), slot);
  if (play(position, cards.discard_top))
    return at(
      "discard",
      sentences(t("Your hand’s open card can be played too."), why(cards.discard_top)),
    );
  return at("hand", t("Nothing fits just now. Tap “Next” to turn up more of your hand."));
}

/** A phone has no keys to name. @param {string} words @param {string | number} key */
const withKey = (words, key) =>
  sentences(words, matchMedia("(hover: hover)").matches && t("(Key {key})", { key }));
