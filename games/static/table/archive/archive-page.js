/** `/archive`: past games, yours or everyone's. */

import { download, get } from "../client/api.js";
import { session } from "../client/session.js";
import { button } from "../dom/controls.js";
import { fill, h } from "../dom/elements.js";
import { t } from "../language.js";
import { TABLES } from "../replay/side.js";
import { setTitle } from "../site.js";
import { tournamentList } from "../tournament/new-tournament.js";
import { Filters } from "./filters.js";
import { FoundGames } from "./found-games.js";

/** @param {HTMLElement} main */
export function showArchive(main) {
  setTitle(t("Archive"));
  const found = new FoundGames();
  const [tables, tournaments] = [h("section.panel"), h("section.panel", { hidden: true })];
  const filters = new Filters(search);
  function search() {
    found.show(filters.path, filters.query);
    fill(tables, h("h2", {}, t("Tables for a spreadsheet")), tableButtons(filters));
  }
  fill(
    main,
    h(
      "div.archive",
      {},
      h("section.panel", {}, h("h1", {}, t("Archive")), filters.element, found.element),
      tournaments,
      tables,
    ),
  );
  filters.apply();
  if (session.user) showTournaments(tournaments);
}

/** @param {Filters} filters */
function tableButtons({ subject, dates }) {
  if (!subject) return h("p.hint", {}, t("Name a player, to download their games as CSV."));
  /** @param {string} table */
  const save = (table) =>
    download(
      `/users/${encodeURIComponent(subject)}/records.csv`,
      { table, ...dates },
      `ligretto-${table}.csv`,
    );
  return [
    h("p.hint", {}, t("All of {name}’s finished games in these dates, as CSV.", { name: subject })),
    h(
      "p.buttons",
      {},
      Object.entries(TABLES).map(([table, words]) => button(words, () => save(table))),
    ),
  ];
}

/** @param {HTMLElement} element */
async function showTournaments(element, limit = 10) {
  /** @type {TournamentPage} */
  const { results, next } = await get("/tournaments", { mine: "true", status: "finished", limit });
  element.hidden = !results.length;
  const more = () => showTournaments(element, Math.min(1000, 3 * limit));
  fill(
    element,
    h("h2", {}, t("Your finished tournaments")),
    tournamentList(results),
    next && button(t("Show more"), more, ".quiet"),
  );
}
