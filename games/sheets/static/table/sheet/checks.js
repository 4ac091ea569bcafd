/** What is said of a score that cannot be right, or is unlikely to be. */

import { t } from "../language.js";
import { CARDS, STACK_SIZES } from "../options.js";

/** Even a quick player seldom lays more. */
const MANY_CARDS = 30;

/** Reads a player's two numbers. Throws, in words, if they are impossible. @param {string} name @param {string[]} typed */
export function readScore(name, typed) {
  if (!typed.every((text) => /^\d+$/.test(text)))
    throw new Error(t("{name} needs two numbers. Type 0 for no cards.", { name }));
  const [played, stack_left] = typed.map(Number);
  if (stack_left > STACK_SIZES.most)
    throw new Error(
      t("{name} cannot have {count} cards in the stack.", { name, count: stack_left }),
    );
  if (played + stack_left > CARDS.in_a_deck)
    throw new Error(
      t("{name} cannot have {count} cards. A deck has {most}.", {
        name,
        count: played + stack_left,
        most: CARDS.in_a_deck,
      }),
    );
  return { played, stack_left };
}

/**
 * Why a score is unlikely, if it is. A `kind` that a player has confirmed once, as with a handicap, need not be asked again.
 * @param {string} name @param {NewScore} score @param {NewScore[]} others The round's other scores.
 */
export function doubtAbout(name, { played, stack_left }, others) {
  const places = { name, played, left: stack_left, usual: STACK_SIZES.usual };
  if (played > MANY_CARDS)
    return { words: t("{name} laid {played} cards, which is a great many.", places) };
  if (stack_left > STACK_SIZES.usual)
    return {
      kind: "large stack",
      words: t("{name} has {left} cards left, but a stack starts with {usual}.", places),
    };
  // A card leaves the stack only when it, or one from the row, is laid.
  if (played + stack_left < STACK_SIZES.usual)
    return {
      kind: "small stack",
      words: t("{name} laid fewer cards than have gone from the stack.", places),
    };
  if (!stack_left && others.some((other) => !other.stack_left))
    return { words: t("{name} has an empty stack, and so has someone else.", places) };
  return null;
}
