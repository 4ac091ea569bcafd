import { h } from "../dom.js";
import { gameTitle, goalText, outcomeText } from "../words.js";

/** @param {Game[]} games @param {string} ifNone */
export function gameList(games, ifNone) {
  if (!games.length) return h("p.hint", {}, ifNone);
  const link = (/** @type {Game} */ game) =>
    h(
      "a",
      { href: `/games/${game.id}` },
      h("strong", {}, gameTitle(game)),
      h("span.hint", {}, about(game)),
    );
  return h(
    "ul.games",
    {},
    games.map((game) => h("li", {}, link(game))),
  );
}

/** @param {Game} game */
function about(game) {
  const { status, seats, rules } = game;
  if (status === "lobby")
    return `${seats.length} of ${rules.max_players} seats · ${goalText(rules)}`;
  if (status === "playing" || status === "scoring") return `In play · ${seats.length} players`;
  return `${outcomeText(game)} · ${new Date(game.created_at).toLocaleDateString()}`;
}
