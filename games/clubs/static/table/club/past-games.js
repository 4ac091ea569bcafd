/** A club's finished games, and striking one from its table. */

import { Filters } from "../archive/filters.js";
import { FoundGames } from "../archive/found-games.js";
import { get, patch } from "../client/api.js";
import { button, folded } from "../dom/controls.js";
import { askFirst } from "../dom/dialogs.js";
import { h } from "../dom/elements.js";
import { t } from "../language.js";

/**
 * It is hidden until the club has finished a game.
 * @param {() => Club} club @param {{isInThePresentOne: (moment: string) => boolean}} seasons @param {() => unknown} onStrike
 */
export function pastGamesPanel(club, seasons, onStrike) {
  const path = `/clubs/${club().id}/games`;
  /** @param {GameSummary} game */
  function strikeButton({ id, status, ended_at, struck_by }) {
    const counts = Boolean(struck_by);
    const change = () => patch(`${path}/${id}`, { counts }).then(onStrike);
    const question = t("Strike this game from the table? Every member is told.");
    const ask = () => askFirst(question, t("Strike it"), change, t("Keep it"));
    return (
      club().role === "organiser" &&
      status === "finished" &&
      seasons.isInThePresentOne(ended_at ?? "") &&
      (counts
        ? button(t("Put it back"), change, ".quiet")
        : button(t("Strike from the table"), ask, ".quiet"))
    );
  }
  const found = new FoundGames(strikeButton);
  const filters = new Filters(() => found.show(path, filters.query), path);
  const search = folded(t("Search"), filters.element);
  const element = h(
    "section.panel",
    { hidden: true },
    h("h2", {}, t("Past games")),
    search,
    found.element,
  );

  async function load() {
    if (element.hidden)
      element.hidden = !(await get(path, { status: "finished", limit: 1 })).results.length;
    if (!element.hidden) await filters.apply();
  }
  return { element, load };
}
