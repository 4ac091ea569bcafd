import { h } from "../dom/elements.js";
import { gameTitle, goalText, outcomeText } from "../words.js";

/** @param {GameSummary[]} games @param {string} ifNone @param {(game: GameSummary) => HTMLElement} [note] */
export function gameList(games, ifNone, note) {
  if (!games.length) return h("p.hint", {}, ifNone);
  const link = (/** @type {GameSummary} */ game) =>
    h(
      "a",
      { href: `/games/${game.id}` },
      h("strong", {}, gameTitle(game)),
      h("span.hint", {}, about(game)),
      note?.(game),
    );
  return h(
    "ul.games",
    {},
    games.map((game) => h("li", {}, link(game))),
  );
}

/** @param {GameSummary} game */
function about(game) {
  const { status, seats, rules } = game;
  if (status === "lobby")
    return `${seats.length} of ${rules.max_players} seats · ${goalText(rules)}`;
  const hasLeft = game.you !== null && seats[game.you].left;
  if (status === "playing" || status === "scoring")
    return hasLeft ? "You left" : `In play · ${seats.length} players`;
  return `${outcomeText(game)} · ${new Date(game.created_at).toLocaleDateString()}`;
}
