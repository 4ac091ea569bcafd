/** On any page: an invitation, or a game of mine that is starting somewhere else. */

import { get } from "./client/api.js";
import { onNotice } from "./client/notices.js";
import { button } from "./dom/controls.js";
import { h } from "./dom/elements.js";
import { refresh } from "./dom/refresh.js";
import { decline } from "./lobby/seating.js";
import { gameTitle } from "./words.js";

const MOST_SHOWN = 2;
const DISMISSED = "ligretto.dismissed";
/** @type {Record<string, string>} */
const NEWS = {
  matched: "Your game is ready.",
  heat_started: "Your tournament table is ready.",
  game_starting: "A game of yours is starting.",
  game_started: "A game of yours has started.",
  removed: "You were removed from a game.",
  seat_lost: "You made no move, so you lost your seat. You play again in the next heat.",
  removed_from_tournament: "You were removed from a tournament.",
};
const LOSSES = ["removed", "seat_lost", "removed_from_tournament"];

/** @param {string} [here] The id of this page's game. @param {boolean} [listsInvitations] */
export function showWhatNeedsMe(here, listsInvitations = false) {
  const element = h("div.needs-me", { role: "status" });
  document.body.append(element);
  /** The latest notice about each game. @type {Map<string, string>} */
  const news = new Map();
  /** @type {GameSummary[]} */
  let invitations = [];

  /** @param {string} id */
  function dismiss(id) {
    if (!news.delete(id)) sessionStorage.setItem(`${DISMISSED} ${id}`, "yes");
    draw();
  }

  /** @param {string} id @param {...(HTMLElement | string | false)} parts */
  const line = (id, ...parts) =>
    h(
      "p",
      {},
      ...parts,
      button("✕", () => dismiss(id), ".quiet", { "aria-label": "Dismiss" }),
    );
  /** @param {string} id @param {string} words */
  const link = (id, words) => h("a.button.primary", { href: `/games/${id}` }, words);

  function draw() {
    const open = invitations.filter(
      ({ id }) => id !== here && !sessionStorage.getItem(`${DISMISSED} ${id}`),
    );
    refresh(element, [[...news], open.map((game) => [game.id, gameTitle(game)])], () =>
      [
        ...[...news].map(([id, type]) =>
          line(id, h("span", {}, NEWS[type]), !LOSSES.includes(type) && link(id, "Go")),
        ),
        ...open.map((game) =>
          line(
            game.id,
            h("span", {}, "You are invited to ", h("bdi", {}, gameTitle(game))),
            link(game.id, "Open"),
            button("Decline", () => decline(game), ".quiet"),
          ),
        ),
      ].slice(0, MOST_SHOWN),
    );
  }

  let asked = 0;
  onNotice(async (notice) => {
    const { game = "", type = "invited", tournament } = notice ?? {};
    // Unless they are in the middle of another round.
    const isPlaying = document.querySelector(".table:not(.replay) .overlay[hidden] ~ .bar button");
    if (type === "heat_started" && game !== here && !isPlaying)
      return location.assign(`/games/${game}`);
    if (type === "removed" && tournament) news.set(tournament, "removed_from_tournament");
    else if (type in NEWS && (game !== here || LOSSES.includes(type))) news.set(game, type);
    if (type === "game_ended") news.delete(game);
    draw();
    if (listsInvitations || !type.startsWith("invit")) return;
    const mine = ++asked;
    /** @type {GamePage | null} */
    const page = await get("/me/invitations").catch(() => null);
    if (page && mine === asked) invitations = page.results;
    draw();
  });
}
