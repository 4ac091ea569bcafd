/** What mattered in a round, in plain words. */

import { cardsOf } from "../kit/rules.js";
import { cardName, duration, marginText, nameOf } from "../words.js";

/** @typedef {import("./timeline.js").Moment} Moment */
/** @typedef {{kind: "race" | "miss", seq: number, seat: number, card: string, ms: number, text: string}} Highlight */

/** A shorter miss is just the time that it takes to look. */
const LONG_MISS_MS = 2000;
const MOST_MISSES = 30;
const ENDINGS = {
  beaten: "until someone else got there",
  covered: "and was covered up",
  round_ended: "until the round ended",
};

/** The closest races, and then the longest misses. @param {RoundReview} review @param {Moment[]} moments @returns {Highlight[]} */
export function highlights({ races, missed }, moments) {
  const { seats, you } = moments[0].game;
  const name = (/** @type {number} */ seat) => nameOf(seats[seat]);

  /** @param {Race} race @returns {Highlight} */
  function lost({ seq, loser, winner, card, margin_ms }) {
    const [who, to] = [loser === you ? "You" : name(loser), winner === you ? "you" : name(winner)];
    const text = `${who} lost the ${cardName(card)} to ${to} ${marginText(margin_ms)}.`;
    return { kind: "race", seq, seat: loser, card, ms: margin_ms, text };
  }

  /** @param {MissedChance} chance @returns {Highlight} */
  function overlooked({ seat, card, from_seq, ms, because }) {
    const then = moments.findLast(({ event }) => event.seq <= from_seq) ?? moments[0];
    const cards = cardsOf(/** @type {Table} */ (then.game.round), seat);
    const whose = seat === you ? "your" : `${name(seat)}’s`;
    const place =
      card === cards?.stack_top
        ? `on ${whose} stack`
        : `in ${whose} ${card === cards?.discard_top ? "hand" : "row"}`;
    const text = `The ${cardName(card)} ${place} fitted for ${duration(ms)}, ${ENDINGS[because]}.`;
    return { kind: "miss", seq: from_seq, seat, card, ms, text };
  }

  const long = missed.filter(({ ms }) => ms >= LONG_MISS_MS).sort((a, b) => b.ms - a.ms);
  return [
    ...races.map(lost).sort((a, b) => a.ms - b.ms),
    ...long.slice(0, MOST_MISSES).map(overlooked),
  ];
}
