/** Each seat's total, round by round. */

import { nameTag } from "../cards.js";
import { h } from "../dom.js";
import { signed } from "../words.js";

const [WIDTH, HEIGHT, MARGIN] = [320, 150, 26];

/** @param {string} tag @param {Record<string, string | number>} attributes @param {...(Node | string)} children */
function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @param {Seat[]} seats @param {Round[]} rounds Ended ones. */
export function scoreChart(seats, rounds) {
  const totals = seats.map(({ seat }) => {
    let total = 0;
    const after = (/** @type {Round} */ round) => {
      total += round.result?.scores.find((score) => score.seat === seat)?.points ?? 0;
      return total;
    };
    return [0, ...rounds.map(after)];
  });
  const [low, high] = [Math.min(...totals.flat()), Math.max(1, ...totals.flat())];
  const x = (/** @type {number} */ round) =>
    MARGIN + (round / rounds.length) * (WIDTH - 1.5 * MARGIN);
  const y = (/** @type {number} */ total) =>
    8 + ((high - total) / (high - low)) * (HEIGHT - 8 - MARGIN);

  const labelled = rounds.filter((round) => round.number % Math.ceil(rounds.length / 10) === 0);
  const levels = [0, ...[low, high].filter((total) => Math.abs(y(total) - y(0)) > 12)];
  const chart = svg(
    "svg",
    {
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: "img",
      "aria-label": "Total points after each round",
    },
    ...levels.flatMap((total) => [
      svg("line", { x1: x(0), x2: x(rounds.length), y1: y(total), y2: y(total) }),
      svg("text", { x: MARGIN - 4, y: y(total) + 4, "text-anchor": "end" }, String(total)),
    ]),
    ...labelled.map(({ number }) =>
      svg("text", { x: x(number), y: HEIGHT - 6, "text-anchor": "middle" }, String(number)),
    ),
    ...seats.map(({ seat, back, username }) =>
      svg(
        "polyline",
        {
          "data-back": back,
          points: totals[seat].map((total, round) => `${x(round)},${y(total)}`).join(" "),
        },
        svg("title", {}, username),
      ),
    ),
  );
  const legend = seats.map((seat) =>
    h("li", {}, nameTag(seat), ` ${signed(totals[seat.seat][rounds.length])}`),
  );
  return h("div.chart", {}, chart, h("ul", {}, legend));
}
