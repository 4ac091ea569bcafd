/** A line chart. */

import { h, svg } from "./dom/elements.js";
import { numberText } from "./language.js";

const [WIDTH, HEIGHT, LEFT, EDGE, FOOT] = [480, 170, 36, 10, 24];

/**
 * @param {string} label
 * @param {{points: number[][], back?: string, title?: string}[]} lines Each point is an x, from 0, and a y.
 * @param {[number, string][]} ticks An x and its words.
 * @param {(y: number) => string} [yText]
 */
export function lineChart(label, lines, ticks, yText = numberText) {
  const all = lines.flatMap((line) => line.points);
  const right = Math.max(...all.map(([across]) => across)) || 1;
  const [low, high] = [Math.min, Math.max].map((pick) => pick(...all.map(([, up]) => up)));
  const x = (/** @type {number} */ across) => LEFT + (across / right) * (WIDTH - LEFT - EDGE);
  const y = (/** @type {number} */ up) =>
    EDGE + ((high - up) / (high - low || 1)) * (HEIGHT - EDGE - FOOT);
  const hasZero = y(low) - y(0) > 14 && y(0) - y(high) > 14;
  /** @param {number} across */
  const anchor = (across) => (across === 0 ? "start" : across === right ? "end" : "middle");

  const chart = svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    ...[...new Set([low, high, ...(hasZero ? [0] : [])])].flatMap((level) => [
      svg("line", { x1: x(0), x2: x(right), y1: y(level), y2: y(level) }),
      svg("text", { x: LEFT - 4, y: y(level) + 4, "text-anchor": "end" }, yText(level)),
    ]),
    ...ticks.map(([across, words]) =>
      svg("text", { x: x(across), y: HEIGHT - 4, "text-anchor": anchor(across) }, words),
    ),
    ...lines.map(({ points, back = "", title = label }) =>
      svg(
        "polyline",
        {
          "data-back": back,
          points: points.map(([across, up]) => `${x(across)},${y(up)}`).join(" "),
        },
        svg("title", {}, title),
      ),
    ),
  );
  return h("div.chart", {}, chart);
}
