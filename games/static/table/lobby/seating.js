/** Sitting down and getting up, from a button or from the chat box. */

import { invite, post } from "../client/api.js";
import { ensurePlayer } from "../client/session.js";

/** @param {Game} game @param {string} [guestName] */
export async function join(game, guestName) {
  await ensurePlayer(guestName);
  await post(`/games/${game.id}/join`, { invite });
  // The socket was opened without the token that a new guest has only now been given.
  location.reload();
}

/** @param {Game} game */
export const start = (game) => post(`/games/${game.id}/start`);

/** @param {Game} game */
export async function leave(game) {
  if (game.round && !confirm("Leave this game? You cannot come back to it.")) return;
  await post(`/games/${game.id}/leave`);
  location.assign("/");
}
