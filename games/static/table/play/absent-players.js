/** The offer to go on without those who have kept the table waiting. */

import { button } from "../dom/controls.js";
import { h } from "../dom/elements.js";
import { refresh } from "../dom/refresh.js";
import { t, tn } from "../language.js";
import { dropSeat } from "../lobby/seating.js";
import { namesOf } from "../words.js";

export class AbsentPlayers {
  element = h("p.absent", { role: "alert" });

  /** @param {Game} game @param {Presence} presence */
  update(game, presence) {
    const others = game.seats.filter(({ seat, left }) => !left && seat !== game.you);
    const isHere =
      game.you !== null && !game.seats[game.you].left && !presence.seats[game.you]?.absent;
    const mayDrop = isHere && !game.winners.length;
    const absent = others.filter(({ seat }) => mayDrop && presence.seats[seat]?.absent);
    const isWin = absent.length === others.length;
    refresh(this.element, [absent.map(({ username }) => username), isWin], () => {
      if (!absent.length) return null;
      return [
        h(
          "span",
          {},
          tn("{names} has stopped playing.", "{names} have stopped playing.", absent.length, {
            names: namesOf(absent),
          }),
        ),
        button(
          isWin ? t("Take the win") : t("Go on without them"),
          () => drop(game, absent),
          ".primary",
        ),
      ];
    });
  }
}

/** @param {Game} game @param {Seat[]} seats */
async function drop(game, seats) {
  for (const seat of seats) await dropSeat(game, seat);
}
