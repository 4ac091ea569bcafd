/** Bringing a record in: by choosing its file, or dropping it on any page. */

import { remove, upload } from "../client/api.js";
import { ensurePlayer } from "../client/session.js";
import { goTo } from "../client/storage.js";
import { goAndSay, notify } from "../dom/banners.js";
import { button, folded } from "../dom/controls.js";
import { askFirst, openDialog } from "../dom/dialogs.js";
import { h } from "../dom/elements.js";
import { t, tn } from "../language.js";

/** @param {Game} game */
export const importNote = (game) =>
  game.imported &&
  h(
    "p.hint.imported",
    {},
    game.signed_here
      ? t("Imported. This server signed the file, so it was played here, just as shown.")
      : t(
          "Imported, and not signed by this server. Its moves follow the rules, but its names and times are only as the file claims.",
        ),
  );

/** @param {Game} game */
export function deleteImportButton({ id, imported_by_you }) {
  const erase = () =>
    remove(`/imports/${id}`).then(() => goAndSay(t("Your import is deleted."), "/"));
  const question = t(
    "Delete your import? Its link stops working, unless someone else imported it too.",
  );
  const ask = () => askFirst(question, t("Delete it"), erase, t("Keep it"));
  return imported_by_you && button(t("Delete my import"), ask);
}

export function importButton() {
  const input = /** @type {HTMLInputElement} */ (h("input", { type: "file", hidden: true }));
  input.onchange = async () => {
    await importFile(input.files?.[0]);
    input.value = "";
  };
  return h(
    "span",
    {},
    button(t("Import a record"), () => input.click(), ".quiet"),
    input,
  );
}

export function takeDroppedRecords() {
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    importFile(file);
  });
}

/** @param {File} [file] */
async function importFile(file) {
  if (!file) return;
  notify(t("Checking the record…"));
  try {
    await ensurePlayer();
    /** @type {ImportedGame} */
    const { id, others } = await upload("/imports", await packed(file));
    if (!others.length) return goTo(`/games/${id}`);
    const link = (/** @type {string} */ each) =>
      h("li", {}, h("a", { href: `/games/${each}` }, each));
    openDialog(
      tn("Imported {count} game", "Imported {count} games", others.length + 1),
      h("ol", {}, [id, ...others].map(link)),
    );
  } catch (error) {
    const { message, problem } = /** @type {Error & {problem?: Problem}} */ (error);
    // Only the server's English says where in the file the fault is.
    const exactly =
      problem && folded(t("Details, in English"), h("p", { lang: "en" }, problem.detail));
    openDialog(t("Not imported"), h("p", {}, message), exactly);
  }
}

/** A request holds a megabyte, and a record shrinks tenfold. @param {File} file */
async function packed(file) {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  if (first === 0x1f && second === 0x8b) return file;
  return new Response(file.stream().pipeThrough(new CompressionStream("gzip"))).blob();
}
