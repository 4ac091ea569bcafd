/** The host of a private game may remove a player in play. */

import { form, select } from "../dom/controls.js";
import { openDialog } from "../dom/dialogs.js";
import { h } from "../dom/elements.js";
import { removeSeat } from "../lobby/seating.js";

/** @param {Game} game */
export const mayRemove = ({ visibility, status, you, host, part_of }) =>
  !part_of &&
  visibility === "private" &&
  you !== null &&
  you === host &&
  ["playing", "scoring"].includes(status);

/** @param {Game} game */
export function openRemoval(game) {
  const others = game.seats.filter(({ seat, left }) => !left && seat !== game.you);
  const dialog = openDialog(
    "Remove a player",
    form(
      ({ seat }) => removeSeat(game, game.seats[Number(seat)]).then(() => dialog.close()),
      h(
        "label",
        {},
        "Player",
        select(
          "seat",
          others.map(({ seat, username }) => [seat, username]),
        ),
      ),
      h("p.hint", {}, "They cannot come back, and the game will no longer count."),
      h("button.primary", {}, "Remove"),
    ),
  );
}
