/** The viewer's record against another player. */

import { grid, h } from "../dom/elements.js";
import { archivePath } from "../links.js";
import { counted, withMinus } from "../words.js";

/** @param {string} username @param {Versus} versus */
export function headToHead(username, { games, ahead, level, points, races_won }) {
  const title = h("h2", {}, "Head to head");
  if (!games) return [title, h("p.hint", {}, "No game of yours together counts yet.")];
  const rows = [
    ["Finished ahead", ...ahead],
    ["Points", ...points.map(withMinus)],
    ["Races won", ...races_won],
  ];
  const link = h(
    "a",
    { href: archivePath({ player: username }) },
    `Your ${counted(games, "game")}`,
  );
  return [
    title,
    grid(["Record", "You", username], rows),
    h("p", {}, link, level > 0 && `, with ${level} level`),
  ];
}
