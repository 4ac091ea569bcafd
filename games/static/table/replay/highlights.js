/** What mattered in a round, in plain words. */

import { cardsOf } from "../kit/rules.js";
import { t } from "../language.js";
import { cardName, duration, nameOf, sentences } from "../words.js";

/** @typedef {import("./timeline.js").Moment} Moment */
/** @typedef {{kind: "race" | "miss", seq: number, seat: number, card: string, ms: number, text: string}} Highlight */

/** A shorter miss is just the time that it takes to look. */
const LONG_MISS_MS = 2000;
const MOST_MISSES = 30;
const ENDINGS = {
  beaten: t("Then someone else got there."),
  covered: t("Then it was covered up."),
  round_ended: t("Then the round ended."),
};

/** The closest races, and then the longest misses. @param {RoundReview} review @param {Moment[]} moments @returns {Highlight[]} */
export function highlights({ races, missed }, moments) {
  const { seats, you } = moments[0].game;
  const name = (/** @type {number} */ seat) => nameOf(seats[seat]);

  /** @param {Race} race @returns {Highlight} */
  function lost({ seq, loser, winner, card, margin_ms }) {
    const time = margin_ms ? duration(margin_ms) : t("a hair");
    const places = { loser: name(loser), winner: name(winner), card: cardName(card), time };
    let text = t("{loser} lost the {card} to {winner} by {time}.", places);
    if (loser === you) text = t("You lost the {card} to {winner} by {time}.", places);
    if (winner === you) text = t("{loser} lost the {card} to you by {time}.", places);
    return { kind: "race", seq, seat: loser, card, ms: margin_ms, text };
  }

  /** @param {MissedChance} chance @returns {Highlight} */
  function overlooked({ seat, card, from_seq, ms, because }) {
    const then = moments.findLast(({ event }) => event.seq <= from_seq) ?? moments[0];
    const cards = cardsOf(/** @type {Table} */ (then.game.round), seat);
    const places = { name: name(seat), card: cardName(card), time: duration(ms) };
    const [onStack, inHand, inRow] =
      seat === you
        ? [
            t("The {card} on your stack fitted for {time}.", places),
            t("The {card} in your hand fitted for {time}.", places),
            t("The {card} in your row fitted for {time}.", places),
          ]
        : [
            t("The {card} on {name}’s stack fitted for {time}.", places),
            t("The {card} in {name}’s hand fitted for {time}.", places),
            t("The {card} in {name}’s row fitted for {time}.", places),
          ];
    const where =
      card === cards?.stack_top ? onStack : card === cards?.discard_top ? inHand : inRow;
    const text = sentences(where, ENDINGS[because]);
    return { kind: "miss", seq: from_seq, seat, card, ms, text };
  }

  const long = missed.filter(({ ms }) => ms >= LONG_MISS_MS).sort((a, b) => b.ms - a.ms);
  return [
    ...races.map(lost).sort((a, b) => a.ms - b.ms),
    ...long.slice(0, MOST_MISSES).map(overlooked),
  ];
}
