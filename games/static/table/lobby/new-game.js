/** The forms for a new game, and for changing one in its waiting room. */

import { patch, post } from "../client/api.js";
import { ensurePlayer } from "../client/session.js";
import { goTo } from "../client/storage.js";
import { form } from "../dom/controls.js";
import { openDialog } from "../dom/dialogs.js";
import { h } from "../dom/elements.js";
import { t } from "../language.js";
import { USUAL_PAUSES } from "../options.js";
import { labelled, tick } from "./fields.js";
import { rulesChosen, rulesControls } from "./rules-form.js";

const nameControl = (value = "") =>
  labelled(
    t("Name of the game"),
    h("input", { name: "name", value, maxlength: 100, placeholder: t("Optional") }),
  );

const pausesControl = (isOn = false) =>
  tick("pauses", t("Players may pause. Such a game is not rated."), isOn);

/** @param {string} [guestName] */
export function openNewGame(guestName) {
  /** @param {Record<string, string>} fields */
  async function create(fields) {
    await ensurePlayer(guestName);
    const { id } = await post("/games", {
      ...rulesChosen(fields),
      name: fields.name,
      visibility: fields.private ? "private" : "public",
      rated: "rated" in fields,
      pauses: fields.pauses ? USUAL_PAUSES : 0,
    });
    goTo(`/games/${id}`);
  }
  const element = form(
    create,
    nameControl(),
    rulesControls(
      undefined,
      [
        tick("private", t("Private: only those with the link can see it"), true),
        pausesControl(true),
      ],
      [tick("rated", t("Rated, if two or more registered players play in public"), true)],
    ),
    h("button.primary", {}, t("Create")),
  );
  // A private game is not rated anyway, so it may as well have pauses, unless the host has said.
  const choice = new AbortController();
  element.pauses.addEventListener("input", () => choice.abort());
  element.private.addEventListener(
    "input",
    () => Object.assign(element.pauses, { checked: element.private.checked }),
    { signal: choice.signal },
  );
  openDialog(t("Create a game"), element);
}

/** @param {Game} game */
export function openChanges(game) {
  /** @param {Record<string, string>} fields */
  async function change(fields) {
    await patch(`/games/${game.id}`, {
      ...rulesChosen(fields),
      name: fields.name,
      pauses: fields.pauses ? game.pauses || USUAL_PAUSES : 0,
      ...(fields.casual && { rated: false }),
    });
    dialog.close();
  }
  const dialog = openDialog(
    t("Change the game"),
    form(
      change,
      nameControl(game.name),
      rulesControls(
        game,
        [pausesControl(game.pauses > 0)],
        [tick("casual", t("Make it casual. It cannot be made rated again."))],
      ),
      h("button.primary", {}, t("Save")),
    ),
  );
}
