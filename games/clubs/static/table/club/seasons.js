/** The season's table, and past seasons with their winners. */

import { botTag } from "../cards.js";
import { download, get, post } from "../client/api.js";
import { session } from "../client/session.js";
import { attempt } from "../dom/banners.js";
import { form, select } from "../dom/controls.js";
import { openDialog } from "../dom/dialogs.js";
import { fill, grid, h } from "../dom/elements.js";
import { refresh } from "../dom/refresh.js";
import { t, tParts } from "../language.js";
import { labelled } from "../lobby/fields.js";
import { dayOf, decimal, namesOf, plainName, signed } from "../words.js";
import { clubName } from "./club-forms.js";

/** The winners of earlier seasons are a choice away. */
const PAST_SHOWN = 5;

/** @param {Season} season */
const seasonName = ({ name, named, number }) => (named ? name : t("Season {number}", { number }));

/** @param {Club} club */
export function seasonsPanel(club) {
  const path = `/clubs/${club.id}`;
  const [table, past] = [h("div"), h("div")];
  let [presentBegan, seasonsShown] = ["", ""];
  const choice = select("season", []);
  Object.assign(choice, { ariaLabel: t("Season"), onchange: () => attempt(showTable) });
  const cards = select("cards", [
    ["", t("All games")],
    ["real", t("With real cards")],
    ["online", t("Played online")],
  ]);
  const ariaLabel = t("Which games count");
  Object.assign(cards, { ariaLabel, hidden: true, onchange: () => attempt(showTable) });
  const chosen = () => ({ season: choice.value, ...(cards.value && { cards: cards.value }) });
  /** @param {Record<string, string | number>} query @returns {Promise<ClubStanding[]>} */
  const standingsOf = async (query) => (await get(`${path}/standings`, query)).results;

  let asked = 0;
  async function showTable() {
    const ticket = ++asked;
    const standings = await standingsOf(chosen());
    if (ticket === asked) refresh(table, standings, () => standingsTable(standings));
  }
  /** @param {Season} season */
  async function pastLine(season) {
    const standings = await standingsOf({ season: season.number });
    const winners = standings.filter((it) => it.rank === 1 && it.games);
    const places = { season: h("bdi", {}, seasonName(season)), names: namesOf(winners) };
    const outcome = winners.length
      ? tParts("{season}: won by {names}", places)
      : tParts("{season}: no game counted", places);
    const until = h("span.hint", {}, t("until {day}", { day: dayOf(season.ended_at ?? "") }));
    return h("p", {}, outcome, " ", until);
  }
  async function load() {
    /** @type {SeasonPage} */
    const { results } = await get(`${path}/seasons`, { limit: 1000 });
    presentBegan = results[0].began_at;
    choice.hidden = results.length < 2;
    if (seasonsShown !== JSON.stringify(results)) {
      seasonsShown = JSON.stringify(results);
      const options = results.map((it) => h("option", { value: it.number }, seasonName(it)));
      fill(choice, options, h("option", { value: "all" }, t("All seasons")));
      const lines = await Promise.all(results.slice(1, 1 + PAST_SHOWN).map(pastLine));
      fill(past, lines.length > 0 && h("h2", {}, t("Past seasons")), lines);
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
      t("Begin a new season"),
      form(
        begin,
        h("p.hint", {}, t("The present one ends now, with its table as it stands.")),
        labelled(t("Name of the season"), h("input", { name: "name", maxlength: 100 })),
        h("button.primary", {}, t("Begin it")),
      ),
    );
  }
  const save = () => {
    const name = `${clubName(club)} - ${choice.selectedOptions[0]?.textContent}.csv`;
    return download(`${path}/standings.csv`, chosen(), name);
  };
  const title = h("h2", {}, t("Standings"));
  const element = h("section.panel.seasons", {}, title, choice, " ", cards, table, past);
  /** @param {string} moment */
  const isInThePresentOne = (moment) => moment >= presentBegan;
  return { element, cards, load, save, openNewSeason, isInThePresentOne };
}

/** @param {ClubStanding[]} standings */
function standingsTable(standings) {
  const rows = standings.map((each) => [
    h(
      "span.entrant",
      {},
      h("span.rank", {}, each.rank),
      botTag(each),
      h("bdi", {}, plainName(each)),
      each.left && h("span.hint", {}, ` ${t("(left)")}`),
    ),
    decimal(each.score, 2),
    signed(each.points),
    each.games,
    each.wins,
  ]);
  const own = standings.findIndex(({ username }) => username === session.user?.username);
  return [
    grid([t("Player"), t("Score"), t("Points"), t("Games"), t("Wins")], rows, own),
    standings.some(({ games }) => games) &&
      h("p.hint", {}, t("Score: 1 for coming first in a game, 0 for last, and a share between.")),
  ];
}
