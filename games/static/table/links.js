/** Links to a game, for sharing. */

import { invite } from "./client/api.js";
import { notify } from "./dom.js";

/** @param {Game} game @param {number} [at] A moment of the replay. */
export function linkTo(game, at) {
  const url = new URL(`/games/${game.id}`, location.href);
  const code = game.invite ?? invite;
  if (code) url.searchParams.set("invite", code);
  if (at !== undefined) url.searchParams.set("at", String(at));
  return url.href;
}

/** @param {string} link */
export async function share(link) {
  if (!navigator.clipboard) return prompt("Copy this link:", link);
  await navigator.clipboard.writeText(link);
  return notify("Link copied.");
}
