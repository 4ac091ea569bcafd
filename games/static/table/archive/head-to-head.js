/** The viewer's record against another player. */

import { grid, h } from "../dom/elements.js";
import { numberText, t, tn } from "../language.js";
import { archivePath } from "../links.js";

/** @param {string} username @param {Versus} versus */
export function headToHead(username, { games, ahead, level, points, races_won }) {
  const title = h("h2", {}, t("Head to head"));
  if (!games) return [title, h("p.hint", {}, t("No game of yours together counts yet."))];
  const rows = [
    [t("Finished ahead"), ...ahead],
    [t("Points"), ...points.map((each) => numberText(each))],
    [t("Races won"), ...races_won],
  ];
  const link = h(
    "a",
    { href: archivePath({ player: username }) },
    tn("Your {count} game", "Your {count} games", games),
  );
  return [
    title,
    grid([t("Record"), t("You"), username], rows),
    h("p", {}, link, level > 0 && ` · ${tn("{count} ended level", "{count} ended level", level)}`),
  ];
}
