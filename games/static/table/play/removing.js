/** The host of a private game may remove a player in play. */

import { form, select } from "../dom/controls.js";
import { openDialog } from "../dom/dialogs.js";
import { h } from "../dom/elements.js";
import { t } from "../language.js";
import { removeSeat } from "../lobby/seating.js";
import { plainName } from "../words.js";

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
    t("Remove a player"),
    form(
      ({ seat }) => removeSeat(game, game.seats[Number(seat)]).then(() => dialog.close()),
      h(
        "label",
        {},
        t("Player"),
        select(
          "seat",
          others.map((each) => [each.seat, plainName(each)]),
        ),
      ),
      h("p.hint", {}, t("They cannot come back, and the game will no longer count.")),
      h("button.primary", {}, t("Remove")),
    ),
  );
}
