/** Sitting down and getting up, from a button or from the chat box. */

import { becomePlayer } from "../account/guest.js";
import { codeOf, get, patch, post, remove } from "../client/api.js";
import { session } from "../client/session.js";
import { goTo } from "../client/storage.js";
import { askFirst } from "../dom/dialogs.js";
import { h } from "../dom/elements.js";
import { t, tn } from "../language.js";
import { USUAL_PAUSES } from "../options.js";
import { namesOf, sentences } from "../words.js";

/**
 * In place. The socket may show the seat first, and a reload would undo what the player did next.
 * @param {import("../client/live-game.js").LiveGame} live @param {string} [guestName]
 */
export async function join(live, guestName) {
  await becomePlayer(guestName);
  await live.join();
}

/** Whether the host leaves the shuffle for two to the page, which they do unless they untick it. */
export const startWishes = { shuffle: true };

/** Without a shuffle, most rounds of two players who flip in threes get stuck. @param {Game} game */
export const getsStuck = ({ seats, rules, set_deals }) =>
  seats.length === 2 && rules.hand_step === 3 && !rules.shuffle_on_pickup && !set_deals;

/** It first sets what the seats that were taken call for. @param {Game} game */
export async function start(game) {
  const changes = {
    ...(getsStuck(game) && startWishes.shuffle && { rules: { shuffle_on_pickup: true } }),
    ...(!game.pauses && game.seats.some(({ bot }) => bot) && { pauses: USUAL_PAUSES }),
  };
  if (game.you === game.host && Object.keys(changes).length)
    await patch(`/games/${game.id}`, changes);
  await post(`/games/${game.id}/start`);
}

/** @param {Game} game @param {Presence} [presence] */
export async function leave(game, presence) {
  const go = async () => {
    await post(`/games/${game.id}/leave`);
    goTo("/");
  };
  if (!game.round && !game.part_of) return go();
  const cost = h("p", {}, costOfLeaving(game, presence));
  const dialog = askFirst(t("Leave this game for good?"), t("Leave the game"), go);
  dialog.querySelector("h2")?.after(cost);
  /** @type {GameRating | null} */
  const rating = await get(`/games/${game.id}/rating`).catch(() => null);
  if (rating?.rated)
    cost.append(" ", t("It is rated, so your rating will fall if you have laid a card."));
}

/** @param {Game} game @param {Presence} [presence] */
function costOfLeaving({ seats, you }, presence) {
  const others = seats.filter(({ seat, left }) => !left && seat !== you);
  if (others.every(({ bot }) => bot)) return t("The game will be cancelled.");
  const outcome =
    others.length > 1
      ? t("The others play on, and you come last.")
      : t("You lose, and {name} wins.", { name: namesOf(others) });
  const away = others.filter(({ seat }) => presence?.seats[seat]?.connected === false);
  if (!away.length) return outcome;
  const names = namesOf(away);
  const offer =
    away.length === others.length
      ? tn(
          "If {names} stays away for a minute, you can take the win instead.",
          "If {names} stay away for a minute, you can take the win instead.",
          away.length,
          { names },
        )
      : tn(
          "If {names} stays away for a minute, you can go on without them instead.",
          "If {names} stay away for a minute, you can go on without them instead.",
          away.length,
          { names },
        );
  return sentences(outcome, offer);
}

/** @param {{id: string}} game @param {string} username */
export const uninvite = ({ id }, username) =>
  remove(`/games/${id}/invitations/${encodeURIComponent(username)}`);

/** @param {{id: string}} game */
export const decline = (game) => uninvite(game, session.user?.username ?? "");

/** By name too, since seats move down. @param {Game} game @param {Seat} seat */
export const removeSeat = ({ id }, { seat, username }) =>
  remove(`/games/${id}/seats/${seat}`, { username });

/** Never a removal, as it would be from a private game's host if the player has just come back. @param {Game} game @param {Seat} seat */
export async function dropSeat({ id }, { seat, username }) {
  try {
    await remove(`/games/${id}/seats/${seat}`, { absent: "true" });
  } catch (error) {
    if (codeOf(error) === "forbidden") throw new Error(t("You were away too. Make a move first."));
    throw codeOf(error) === "seat_changed"
      ? new Error(t("{name} is back.", { name: username }))
      : error;
  }
}
