/** Sitting down and getting up, from a button or from the chat box. */

import { invite, post, remove } from "../client/api.js";
import { ensurePlayer, session } from "../client/session.js";
import { askFirst } from "../dom.js";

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
  const go = async () => {
    await post(`/games/${game.id}/leave`);
    location.assign("/");
  };
  if (game.round) askFirst("Leave this game for good?", "Leave the game", go);
  else await go();
}

/** @param {{id: string}} game @param {string} username */
export const uninvite = ({ id }, username) =>
  remove(`/games/${id}/invitations/${encodeURIComponent(username)}`);

/** @param {{id: string}} game */
export const decline = (game) => uninvite(game, session.user?.username ?? "");

/** By name too, since seats move down. @param {Game} game @param {Seat} seat */
export const removeSeat = ({ id }, { seat, username }) =>
  remove(`/games/${id}/seats/${seat}`, { username });
