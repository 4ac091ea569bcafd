/** Who is connected, and with what delay. */

import { h } from "./dom/elements.js";
import { t, tn } from "./language.js";
import { duration } from "./words.js";

/** Nothing for a bot, or for a player who has never opened a socket. @param {SeatPresence} [seat] */
export function connectionTag(seat) {
  if (!seat || seat.connected === null) return null;
  if (!seat.connected)
    return h("span.connection.away", { title: t("Away") }, h("span", {}, t("away")));
  const title = seat.held_ms
    ? t("Connected. Each move waits {time}, so that slower connections have a fair chance.", {
        time: duration(seat.held_ms),
      })
    : t("Connected.");
  const delay = seat.round_trip_ms;
  return h(
    "span.connection",
    { title },
    delay === null ? t("here") : t("{count} ms", { count: delay }),
  );
}

/** @param {Presence} presence */
export const watchersText = ({ watchers }) =>
  watchers ? tn("{count} watcher", "{count} watchers", watchers) : "";
