/** The season's table, and past seasons with their winners. */

import { botTag } from "../cards.js";
import { download, get, post } from "../client/api.js";
import { session } from "../client/session.js";
import { attempt } from "../dom/banners.js";
import { button, form, select } from "../dom/controls.js";
import { openDialog } from "../dom/dialogs.js";
import { fill, grid, h } from "../dom/elements.js";
import { refresh } from "../dom/refresh.js";
import { labelled } from "../lobby/fields.js";
import { dayOf, namesOf, signed } from "../words.js";

/** The winners of earlier seasons are a choice away. */
const PAST_SHOWN = 5;

/** @param {Season} season */
const seasonName = ({ name, number }) => name || `Season ${number}`;

/** @param {Club} club */
export function seasonsPanel(club) {
  const path = `/clubs/${club.id}`;
  const [table, past] = [h("div"), h("div")];
  let presentBegan = "";
  const choice = select("season", []);
  Object.assign(choice, { ariaLabel: "Season", onchange: () => attempt(showTable) });
  /** @param {string | number} season @returns {Promise<ClubStanding[]>} */
  const standingsOf = async (season) => (await get(`${path}/standings`, { season })).results;

  async function showTable() {
    const { value } = choice;
    const standings = await standingsOf(value);
    if (value === choice.value) refresh(table, standings, () => standingsTable(standings));
  }
  /** @param {Season} season */
  async function pastLine(season) {
    const winners = (await standingsOf(season.number)).filter((it) => it.rank === 1 && it.games);
    const outcome = winners.length ? `won by ${namesOf(winners)}` : "no game counted";
    const until = h("span.hint", {}, ` until ${dayOf(season.ended_at ?? "")}`);
    return h("p", {}, h("bdi", {}, seasonName(season)), `: ${outcome}`, until);
  }
  async function load() {
    /** @type {SeasonPage} */
    const { results } = await get(`${path}/seasons`, { limit: 1000 });
    presentBegan = results[0].began_at;
    if (choice.length !== results.length + 1) {
      const options = results.map((it) => h("option", { value: it.number }, seasonName(it)));
      fill(choice, options, h("option", { value: "all" }, "All seasons"));
      const lines = await Promise.all(results.slice(1, 1 + PAST_SHOWN).map(pastLine));
      fill(past, lines.length > 0 && h("h2", {}, "Past seasons"), lines);
    }
    await showTable();
  }
  function openNewSeason() {
    /** @param {Record<string, string>} fields */
    async function begin({ name }) {
      await post(`${path}/seasons`, { name });
      dialog.close();
      await load();
    }
    const dialog = openDialog(
      "Begin a new season",
      form(
        begin,
        h("p.hint", {}, "The present one ends now, with its table as it stands."),
        labelled("Name of the season", h("input", { name: "name", maxlength: 100 })),
        h("button.primary", {}, "Begin it"),
      ),
    );
  }
  const save = () => download(`${path}/standings.csv`, { season: choice.value }, "standings.csv");
  const element = h(
    "section.panel.seasons",
    {},
    h("h2", {}, "Standings"),
    choice,
    table,
    h(
      "p.buttons",
      {},
      button("Download the standings", save),
      club.role === "organiser" && button("New season", openNewSeason),
    ),
    past,
  );
  /** @param {string} moment */
  const isInThePresentOne = (moment) => moment >= presentBegan;
  return { element, load, isInThePresentOne };
}

/** @param {ClubStanding[]} standings */
function standingsTable(standings) {
  const rows = standings.map((each) => [
    h(
      "span.entrant",
      {},
      h("span.rank", {}, each.rank),
      botTag(each),
      h("bdi", {}, each.username),
      each.left && h("span.hint", {}, " left"),
    ),
    each.score.toFixed(2),
    signed(each.points),
    each.games,
    each.wins,
  ]);
  const own = standings.findIndex(({ username }) => username === session.user?.username);
  return grid(["Player", "Score", "Points", "Games", "Wins"], rows, own);
}
