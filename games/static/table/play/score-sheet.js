/** What is shown between rounds, and at the end. */

import { nameTag } from "../cards.js";
import { post } from "../client/api.js";
import { button, grid, h } from "../dom.js";
import { linkTo } from "../links.js";
import { endingText, goalText, outcomeText, signed } from "../words.js";

/** @param {Game} game @param {Table} table @param {Result} result */
export function scoreSheet(game, table, result) {
  const isOver = game.status !== "scoring";
  const byWins = "round_wins" in game.rules.goal;
  const seats = game.seats.toSorted(
    (a, b) => (byWins && b.round_wins - a.round_wins) || b.total - a.total,
  );
  const rows = seats.map((seat) => {
    const score = result.scores.find((each) => each.seat === seat.seat);
    return [
      nameTag(seat),
      score && signed(score.played),
      score && signed(-2 * score.stack_left),
      score && signed(score.points),
      h("strong", {}, String(seat.total).replace("-", "−")),
      ...(byWins ? [seat.round_wins] : []),
      ...(isOver
        ? []
        : [
            table.confirmed.includes(seat.seat) &&
              h("span.ok", { role: "img", "aria-label": "confirmed" }, "✓"),
          ]),
    ];
  });
  /** @param {string} title @param {string} worth */
  const heading = (title, worth) => h("span", {}, title, h("small", {}, worth));
  const headings = [
    "Player",
    heading("Centre", "+1 each"),
    heading("Stack", "−2 each"),
    "Round",
    "Total",
  ];

  return h(
    "section.panel.sheet",
    { "aria-label": "Score sheet" },
    h("h2", {}, isOver ? outcomeText(game) : `Round ${table.number}`),
    h("p.hint", {}, `${endingText(game, result)} ${goalText(game.rules)}.`),
    h(
      "div.scrolls",
      {},
      grid([...headings, ...(byWins ? ["Won"] : []), ...(isOver ? [] : ["OK"])], rows),
    ),
    h(
      "p.buttons",
      {},
      nextStep(game, table),
      h("a.button", { href: linkTo(game, 0), target: !isOver && "_blank" }, "Replay"),
      isOver && h("a.button.quiet", { href: "/" }, "Lobby"),
    ),
  );
}

/** @param {Game} game @param {Table} table */
function nextStep(game, table) {
  if (game.you === null || game.seats[game.you].left) return null;
  if (game.status !== "scoring") {
    const rematch = async () =>
      location.assign(`/games/${(await post(`/games/${game.id}/rematch`)).id}`);
    return button(game.rematch ? "Join the rematch" : "Rematch", rematch, ".primary");
  }
  if (table.confirmed.includes(game.you)) return h("span.hint", {}, "Waiting for the others…");
  return button(
    "OK, next round",
    () => post(`/games/${game.id}/rounds/${table.number}/confirm`),
    ".primary",
  );
}
