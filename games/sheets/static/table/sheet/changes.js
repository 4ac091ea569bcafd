/** What is seldom done to a sheet: changing its players or goal, sharing it, and deleting. */

import { openReportOf } from "../account/others.js";
import { download, get, patch, post, remove } from "../client/api.js";
import { goTo } from "../client/storage.js";
import { button, form, select } from "../dom/controls.js";
import { askFirst, openDialog } from "../dom/dialogs.js";
import { h } from "../dom/elements.js";
import { t } from "../language.js";
import { openQrCode } from "../links.js";
import { labelled, tick } from "../lobby/fields.js";
import { checkUnlike, settingsChosen, settingsControls } from "./new-sheet.js";
import { playerName, sheetTitle } from "./totals.js";

/** Makes a request as a guest at least, and shows the sheet that it answers with. @typedef {(request: () => Promise<Sheet>) => Promise<void>} Write */

/** @param {Sheet} sheet @param {string | null} code */
export const sheetLink = ({ id }, code) => `${location.origin}/sheets/${id}?invite=${code}`;

/** @param {Sheet} sheet @param {Write} write */
export function seldomDone(sheet, write) {
  const [path, number] = [`/sheets/${sheet.id}`, sheet.rounds.length];
  const takeBack = () =>
    askFirst(
      t("Delete round {number}?", { number }),
      t("Delete it"),
      () => write(() => remove(`${path}/rounds/${number}`)),
      t("Keep it"),
    );
  const end = () =>
    askFirst(
      t("Delete this sheet, for good?"),
      t("Delete it"),
      () => remove(path).then(() => goTo(sheet.club ? `/clubs/${sheet.club}` : "/")),
      t("Keep it"),
    );
  const save = () => download(`${path}/scores.csv`, {}, `${sheetTitle(sheet)}.csv`);
  const mayChange = Boolean(sheet.invite) && !sheet.ended_at;
  const forTelevision = `${sheetLink(sheet, sheet.invite ?? sheet.watch)}&view=tv`;
  return [
    mayChange && button(t("Add a player"), () => openLatecomer(sheet, write)),
    mayChange && button(t("Names, and who has left"), () => openPlayers(sheet, write)),
    mayChange && button(t("Change the goal"), () => openSettings(sheet, write)),
    h("a.button", { href: forTelevision }, t("For a television")),
    button(t("A link only to watch"), () => openQrCode(sheetLink(sheet, sheet.watch))),
    number > 0 && button(t("Download the scores"), save),
    mayChange && number > 0 && button(t("Delete the last round"), takeBack, ".quiet"),
    sheet.may_delete
      ? button(t("Delete the sheet"), end, ".quiet")
      : button(t("Report this game"), () => openReportOf({ sheet: sheet.id }), ".quiet"),
  ];
}

/** @param {string} title @param {(fields: Record<string, string>) => Promise<unknown>} save @param {(HTMLElement | false)[]} controls */
function openForm(title, save, controls) {
  const saveAndClose = (/** @type {Record<string, string>} */ fields) =>
    save(fields).then(() => dialog.close());
  const dialog = openDialog(
    title,
    form(saveAndClose, controls, h("button.primary", {}, t("Save"))),
  );
}

/** @param {Sheet} sheet @param {Write} write */
function openSettings(sheet, write) {
  /** @param {Record<string, string>} fields */
  const save = (fields) => write(() => patch(`/sheets/${sheet.id}`, settingsChosen(fields)));
  openForm(t("Change the goal"), save, settingsControls(sheet));
}

/** @param {Sheet} sheet @param {Write} write */
async function openLatecomer(sheet, write) {
  // A visitor at a club's table cannot see its members.
  /** @type {ClubMemberPage | null} */
  const members = sheet.club
    ? await get(`/clubs/${sheet.club}/members`, { limit: 500 }).catch(() => null)
    : null;
  const absent = (members?.results ?? [])
    .map(({ username }) => username)
    .filter((name) => sheet.players.every(({ username }) => username !== name));
  /** @param {Record<string, string>} fields */
  async function save({ name, username }) {
    checkUnlike(username || name.trim(), sheet.players.map(playerName));
    await write(() => post(`/sheets/${sheet.id}/players`, username ? { username } : { name }));
  }
  const choices = [["", t("A visitor")], ...absent.map((name) => [name, name])];
  openForm(t("Add a player"), save, [
    absent.length > 0 && labelled(t("Player"), select("username", choices)),
    labelled(
      absent.length ? t("The visitor’s name") : t("Their name"),
      h("input", { name: "name", maxlength: 30 }),
    ),
    h("p.hint", {}, t("They start from 0 in the next round.")),
  ]);
}

/** @param {Sheet} sheet @param {Write} write */
function openPlayers(sheet, write) {
  /** @param {Record<string, string>} fields */
  async function save(fields) {
    for (const each of sheet.players) {
      const [name, left] = [fields[`name ${each.player}`], `left ${each.player}` in fields];
      const changes = {
        ...(name !== playerName(each) && { name }),
        ...(left !== each.left && { left }),
      };
      if (Object.keys(changes).length)
        await write(() => patch(`/sheets/${sheet.id}/players/${each.player}`, changes));
    }
  }
  /** @param {SheetPlayer} each */
  const line = (each) =>
    h(
      "div.pair",
      { role: "group", "aria-label": playerName(each) },
      labelled(
        t("Player {number}", { number: each.player + 1 }),
        h("input", {
          name: `name ${each.player}`,
          value: playerName(each),
          maxlength: 30,
          required: true,
          readonly: each.username !== null,
        }),
      ),
      tick(`left ${each.player}`, t("Has left"), each.left),
    );
  openForm(t("Names, and who has left"), save, sheet.players.map(line));
}
