import { h } from "../dom/elements.js";
import { numberText, t, tn, tParts } from "../language.js";
import {
  gameTitle,
  goalText,
  nameOf,
  outcomeText,
  plainName,
  presetName,
  timeOf,
} from "../words.js";

/**
 * @param {GameSummary[]} games
 * @param {(game: GameSummary) => HTMLElement} [note] It is part of the game's link.
 * @param {(game: GameSummary) => HTMLElement | false} [control] It follows the link.
 */
export function gameList(games, note, control) {
  const link = (/** @type {GameSummary} */ game) =>
    h(
      "a",
      { href: `/games/${game.id}` },
      h("strong", {}, gameTitle(game)),
      game.status !== "lobby" && scoreline(game),
      h("span.hint", {}, about(game)),
      game.struck_by &&
        h(
          "span.hint",
          {},
          tParts("Struck from the table by {name}", {
            name: h("bdi", {}, plainName({ username: game.struck_by })),
          }),
        ),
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
      const total = numberText(seat.total);
      const tag = winners.includes(seat.seat) ? "b" : "span";
      const left = seat.left && ` ${t("(left)")}`;
      return [", ", h(tag, {}, h("bdi", {}, nameOf(seat)), `\u00a0${total}`, left)];
    });
  return h("span.scoreline", {}, scores.slice(1));
}

/** @param {GameSummary} game */
function about(game) {
  const { status, seats, rules } = game;
  if (status === "lobby")
    return `${t("{count} of {most} seats", { count: seats.length, most: rules.max_players })} · ${goalText(rules)}`;
  const hasLeft = game.you !== null && seats[game.you].left;
  if (status === "playing" || status === "scoring")
    return hasLeft
      ? t("You left")
      : tn("In play · {count} player", "In play · {count} players", seats.length);
  const when = timeOf(game.ended_at ?? game.created_at);
  return [outcomeText(game), presetName(game.preset), goalText(rules), when].join(" · ");
}
