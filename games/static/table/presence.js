/** Who is connected, and with what delay. */

import { h } from "./dom/elements.js";
import { counted } from "./words.js";

/** Nothing for a bot, or for a player who has never opened a socket. @param {SeatPresence} [seat] */
export function connectionTag(seat) {
  if (!seat || seat.connected === null) return null;
  if (!seat.connected) return h("span.connection.away", { title: "Away" }, h("span", {}, "away"));
  const held = seat.held_ms ? ` Each move is held for ${seat.held_ms} ms, to level the table.` : "";
  return h(
    "span.connection",
    { title: `Connected.${held}` },
    seat.round_trip_ms === null ? "here" : `${seat.round_trip_ms} ms`,
  );
}

/** @param {Presence} presence */
export const watchersText = ({ watchers }) => (watchers ? counted(watchers, "watcher") : "");
