/** Founding and changing a club, and the home page's list of them. */

import { get, patch, post } from "../client/api.js";
import { ensurePlayer, session } from "../client/session.js";
import { goTo } from "../client/storage.js";
import { attempt } from "../dom/banners.js";
import { form } from "../dom/controls.js";
import { openDialog } from "../dom/dialogs.js";
import { fill, h } from "../dom/elements.js";
import { t } from "../language.js";
import { labelled } from "../lobby/fields.js";
import { rulesChosen, rulesControls } from "../lobby/rules-form.js";

/** @param {Club} club */
export const clubName = (club) => club.name || t("A club");

/** @param {string} title @param {string} verb @param {(body: object) => Promise<Club>} send @param {Club} [club] */
function openClubForm(title, verb, send, club) {
  /** @param {Record<string, string>} fields */
  async function save(fields) {
    const { id } = await send({ ...rulesChosen(fields), name: fields.name });
    goTo(`/clubs/${id}`);
  }
  const name = h("input", { name: "name", value: club?.name, maxlength: 100, required: true });
  openDialog(
    title,
    form(
      save,
      labelled(t("Name of the club"), name),
      rulesControls(club),
      h("button.primary", {}, verb),
    ),
  );
}

/** @param {string} [guestName] */
export const openNewClub = (guestName) =>
  openClubForm(t("Start a club"), t("Create"), async (body) => {
    await ensurePlayer(guestName);
    return post("/clubs", body);
  });

/** @param {Club} club */
export const openClubChanges = (club) =>
  openClubForm(t("Change the club"), t("Save"), (body) => patch(`/clubs/${club.id}`, body), club);

/** It shows only if there are any. */
export function myClubs() {
  const element = h("section.panel.narrow.mine", { hidden: true });
  async function load() {
    /** @type {ClubPage} */
    const { results } = await get("/me/clubs", { limit: 100 });
    /** @param {Club} club */
    const line = (club) =>
      h("li", {}, h("a", { href: `/clubs/${club.id}` }, h("strong", {}, clubName(club))));
    fill(element, h("h2", {}, t("Your clubs")), h("ul.games", {}, results.map(line)));
    element.hidden = !results.length;
  }
  if (session.user) attempt(load);
  return element;
}
