/** Charts of a player's own pace and points, game by game. */

import { lineChart } from "../chart.js";
import { h } from "../dom/elements.js";
import { t } from "../language.js";
import { dayOf, decimal } from "../words.js";

/** @type {["cards_a_minute" | "mean_points", string][]} */
const CHARTED = [
  ["cards_a_minute", t("Cards a minute")],
  ["mean_points", t("Points a round")],
];

/** @param {GameFigures[]} newestFirst */
export const progressCharts = (newestFirst) =>
  CHARTED.flatMap(([figure, title]) => {
    const games = newestFirst.filter((game) => game[figure] !== null).toReversed();
    if (games.length < 2) return [];
    const [first, last] = [games[0], games[games.length - 1]];
    const chart = lineChart(
      t("{figure}, from {first} to {last}", {
        figure: title,
        first: first[figure] ?? 0,
        last: last[figure] ?? 0,
      }),
      [{ points: games.map((game, index) => [index, game[figure] ?? 0]) }],
      [
        [0, dayOf(first.created_at)],
        [games.length - 1, dayOf(last.created_at)],
      ],
      (value) => decimal(value, 0),
    );
    return [h("h2", {}, t("{figure}, game by game", { figure: title })), chart];
  });
