import { h } from "../dom/elements.js";
import {
  capitalised,
  gameTitle,
  goalText,
  nameOf,
  outcomeText,
  timeOf,
  withMinus,
} from "../words.js";

/**
 * @param {GameSummary[]} games @param {string} ifNone
 * @param {(game: GameSummary) => HTMLElement} [note] It is part of the game's link.
 * @param {(game: GameSummary) => HTMLElement | false} [control] It follows the link.
 */
export function gameList(games, ifNone, note, control) {
  if (!games.length) return h("p.hint", {}, ifNone);
  const link = (/** @type {GameSummary} */ game) =>
    h(
      "a",
      { href: `/games/${game.id}` },
      h("strong", {}, gameTitle(game)),
      game.status !== "lobby" && scoreline(game),
      h("span.hint", {}, about(game)),
      game.struck_by &&
        h("span.hint", {}, "Struck from the table by ", h("bdi", {}, game.struck_by)),
      note?.(game),
    );
  return h(
    "ul.games",
    {},
    games.map((game) => h("li", {}, link(game), control?.(game))),
  );
}

/** @param {GameSummary} game */
function scoreline({ seats, winners }) {
  const scores = seats
    .toSorted((a, b) => b.total - a.total)
    .flatMap((seat) => {
      const total = withMinus(seat.total);
      const tag = winners.includes(seat.seat) ? "b" : "span";
      return [", ", h(tag, {}, h("bdi", {}, nameOf(seat)), `\u00a0${total}`)];
    });
  return h("span.scoreline", {}, scores.slice(1));
}

/** @param {GameSummary} game */
function about(game) {
  const { status, seats, rules } = game;
  if (status === "lobby")
    return `${seats.length} of ${rules.max_players} seats · ${goalText(rules)}`;
  const hasLeft = game.you !== null && seats[game.you].left;
  if (status === "playing" || status === "scoring")
    return hasLeft ? "You left" : `In play · ${seats.length} players`;
  const when = timeOf(game.ended_at ?? game.created_at);
  return [outcomeText(game), capitalised(game.preset), goalText(rules), when].join(" · ");
}
