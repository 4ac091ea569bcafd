/** Sitting down and getting up, from a button or from the chat box. */

import { becomePlayer } from "../account/guest.js";
import { post, remove } from "../client/api.js";
import { session } from "../client/session.js";
import { askFirst } from "../dom/dialogs.js";

/**
 * In place. The socket may show the seat first, and a reload would undo what the player did next.
 * @param {import("../client/live-game.js").LiveGame} live @param {string} [guestName]
 */
export async function join(live, guestName) {
  await becomePlayer(guestName);
  await live.join();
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
