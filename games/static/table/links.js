/** Links to a game or a player, and sharing them. */

import { download, invite } from "./client/api.js";
import { notify } from "./dom/banners.js";
import { button } from "./dom/controls.js";
import { openDialog } from "./dom/dialogs.js";
import { h } from "./dom/elements.js";
import { t } from "./language.js";

/**
 * A link to a replay or a review is passed around, so it carries a code that seats nobody.
 * @param {{id: string, invite: string | null, watch?: string | null}} game
 * @param {Record<string, string | number>} [view] `at` for the replay, or `review`.
 */
export function linkTo(game, view = {}) {
  const url = new URL(`/games/${game.id}`, location.href);
  for (const [name, value] of Object.entries(view)) url.searchParams.set(name, String(value));
  const isForWatching = "at" in view || "review" in view;
  const code = (isForWatching && game.watch) || (game.invite ?? invite);
  if (code) url.searchParams.set("invite", code);
  return url.href;
}

/** An invite opens its game's rematches too, but a code for watching does not. @param {Game} game */
export const rematchLink = (game) =>
  game.rematch &&
  (game.visibility === "public" || game.watch) &&
  h("a.button", { href: linkTo({ ...game, id: game.rematch }) }, t("See the rematch"));

/** @param {{club: string | null}} its A game or a tournament. */
export const clubLink = ({ club }) =>
  club && h("a.button", { href: `/clubs/${club}` }, t("The club"));

/** @param {Game} game */
export const standingsLink = ({ part_of }) =>
  part_of &&
  h(
    "a.button.primary",
    { href: invite ? `${part_of}?invite=${encodeURIComponent(invite)}` : part_of },
    t("Standings"),
  );

/** @param {string} username */
export const profilePath = (username) => `/users/${encodeURIComponent(username)}`;

/** @param {Record<string, string>} filters */
export const archivePath = (filters) => `/archive?${new URLSearchParams(filters)}`;

/** @param {string} text @param {string} [done] */
export async function share(text, done = t("The link is copied.")) {
  if (!navigator.clipboard) return prompt(t("Copy this:"), text);
  await navigator.clipboard.writeText(text);
  return notify(done);
}

/** @param {string} link One to this site. */
export const qrCode = (link) =>
  h("img.qr-code", { src: `/qr-code.svg?${new URLSearchParams({ link })}`, alt: t("QR code") });

/** Shows a link to the phones in the room. @param {string} link */
export const openQrCode = (link, advice = t("Point a phone’s camera at it.")) =>
  openDialog(
    t("QR code"),
    qrCode(link),
    h("p", {}, advice),
    button(t("Copy link"), () => share(link)),
  );

/** @param {() => string | Promise<string>} link */
export const qrButton = (link) => button(t("QR code"), async () => openQrCode(await link()));

/** @param {string} path A club's or a tournament's. @param {string} name */
export const calendarButton = (path, name) =>
  button(
    t("Add to my calendar"),
    () => download(`${path}/calendar.ics`, {}, `${name}.ics`),
    ".quiet",
  );
