/** What a club's members seldom want, and what is only for its organisers. */

import { openReportOf } from "../account/others.js";
import { download, get, post, remove } from "../client/api.js";
import { goTo } from "../client/storage.js";
import { notify } from "../dom/banners.js";
import { button, folded } from "../dom/controls.js";
import { askFirst } from "../dom/dialogs.js";
import { h } from "../dom/elements.js";
import { t } from "../language.js";
import { rulesText } from "../options.js";
import { openNewTournament } from "../tournament/new-tournament.js";
import { clubName, openClubChanges } from "./club-forms.js";
import { openEvening } from "./evening.js";

/** @param {Club} club */
export function houseRules({ rules }) {
  const lines = rulesText({ rules, pauses: 0 }).map((words) => h("li", {}, words));
  return folded(t("House rules"), h("ul.options", {}, lines));
}

/** @param {Club} club */
export const reportButton = ({ id }) =>
  button(t("Report this club"), () => openReportOf({ club: id }), ".quiet");

/** @param {Club} club @param {{save: () => unknown, openNewSeason: () => unknown}} seasons @param {() => unknown} onChange */
export function seldomWanted(club, seasons, onChange) {
  const path = `/clubs/${club.id}`;
  /** @param {string} question @param {string} yes @param {() => Promise<unknown>} act */
  const goAway = (question, yes, act) =>
    askFirst(question, yes, () => act().then(() => goTo("/")), t("No"));
  async function leave() {
    /** @type {ClubMemberPage} */
    const { results } = await get(`${path}/members`, { limit: 500 });
    const isLast = results.filter(({ has_device }) => has_device).length < 2;
    const question = isLast
      ? t(
          "You are the last member. If you leave, the club and its seasons are deleted for good. Leave it?",
        )
      : t("Leave the club?");
    goAway(question, t("Leave it"), () => post(`${path}/leave`));
  }
  const replaceLink = () =>
    askFirst(
      t("Replace the link to join? Every earlier one stops working."),
      t("Replace it"),
      () => post(`${path}/invite`).then(() => notify(t("The link to join is replaced."))),
      t("Keep it"),
    );
  const saveScores = () =>
    download(`${path}/records.csv`, { table: "scores" }, `${clubName(club)}.csv`);
  const end = () =>
    goAway(t("Delete the club and its seasons, for good?"), t("Delete it"), () => remove(path));
  return [
    houseRules(club),
    folded(
      t("More"),
      h(
        "p.buttons",
        {},
        button(t("Run a tournament"), () => openNewTournament(undefined, club)),
        button(t("Download the standings"), seasons.save),
        button(t("Download the online games’ scores"), saveScores),
        button(t("Leave the club"), leave, ".quiet"),
        reportButton(club),
      ),
    ),
    club.role === "organiser" &&
      folded(
        t("For organisers"),
        h(
          "p.buttons",
          {},
          button(t("New season"), seasons.openNewSeason),
          button(t("Weekly evening"), () => openEvening(club, onChange)),
          button(t("Change the club"), () => openClubChanges(club)),
          button(t("Replace the link"), replaceLink, ".quiet"),
          button(t("Delete the club"), end, ".quiet"),
        ),
      ),
  ];
}
