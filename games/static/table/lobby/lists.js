/** The home page's lists. Streams keep them fresh, so nothing polls. */

import { botTag } from "../cards.js";
import { get, streamAt } from "../client/api.js";
import { GameListing } from "../client/game-listing.js";
import { onNotice } from "../client/notices.js";
import { button, select } from "../dom/controls.js";
import { grid, h } from "../dom/elements.js";
import { refresh } from "../dom/refresh.js";
import { Stream } from "../kit/stream.js";
import { profilePath } from "../links.js";
import { tournamentList } from "../tournament/new-tournament.js";
import { gameList } from "./game-list.js";

const FIRST_SHOWN = 8;
/** A list is fetched again at most this often, however busy the lobby is. */
const SETTLE_MS = 4000;

/** Games that I sit in or am invited to. It shows only if there are any. */
export function myTables() {
  const element = h("section.panel.narrow.mine", { hidden: true });
  let asked = 0;
  onNotice(async () => {
    const mine = ++asked;
    /** @type {GamePage[] | null} */
    const pages = await Promise.all([
      get("/me/games", { active: "true" }),
      get("/me/invitations"),
    ]).catch(() => null);
    if (!pages || mine !== asked) return;
    const games = pages.flatMap((page) => page.results);
    element.hidden = !games.length;
    /** @param {GameSummary} game */
    const note = ({ you }) => h("span.call-to", {}, you === null ? "You are invited" : "Go back");
    refresh(element, games, () => [h("h2", {}, "Your games"), gameList(games, "", note)]);
  });
  return element;
}

/** @param {boolean} isSignedIn */
export function lists(isSignedIn) {
  const open = new GameListing();
  /** @param {number} limit */
  const newest = async (limit) => {
    const games = open.newestFirst;
    return { results: games.slice(0, limit), next: games.length > limit ? "more" : null };
  };
  const lobby = panel("Open games", newest, (found) =>
    gameList(found, "Nobody is waiting. Create a game!"),
  );
  const inPlay = panel(
    "Games to watch",
    (limit) => get("/games", { status: ["playing", "scoring"], limit }),
    (found) => gameList(found, "No game is in play."),
  );
  const mine = !isSignedIn
    ? null
    : panel(
        "My games",
        (limit) => get("/me/games", { limit }),
        (found) => gameList(found, "You have not played yet."),
      );
  mine?.element.append(h("a.button.quiet", { href: "/archive" }, "Search the archive"));
  if (mine) onNotice((notice) => notice?.type === "game_ended" && mine.reload());

  let timer = 0;
  function reloadInPlay() {
    timer = 0;
    inPlay.reload();
  }
  /** @param {LobbyFrame} frame */
  function hear(frame) {
    open.hear(frame);
    // It may be in play once its countdown is over.
    if (frame.type === "game_unlisted" && !timer) timer = setTimeout(reloadInPlay, SETTLE_MS);
    lobby.reload();
  }
  new Stream({
    ...streamAt("/lobby/stream"),
    frame: hear,
    mayRetry: () => get("/games", { limit: 1 }).then(() => true),
  });

  const tournaments = panel(
    "Tournaments",
    (limit) => get("/tournaments", { status: ["open", "playing"], limit }),
    tournamentList,
  );
  const pool = select("pool", [
    ["people", "People"],
    ["bots", "Bots"],
  ]);
  const ratings = panel("Leaderboard", (limit) => establishedFirst(pool.value, limit), leaderboard);
  Object.assign(pool, { ariaLabel: "Ladder", onchange: ratings.reload });
  ratings.element.prepend(pool);
  for (const each of [inPlay, tournaments, mine, ratings]) each?.reload();
  return [lobby, inPlay, tournaments, mine, ratings].map((each) => each?.element);
}

/** @param {string} pool @param {number} limit @returns {Promise<Leaderboard>} */
async function establishedFirst(pool, limit) {
  /** @type {Leaderboard} */
  const established = await get("/leaderboard", { pool, established: "true", limit });
  if (established.next) return established;
  /** @type {Leaderboard} */
  const everyone = await get("/leaderboard", { pool, limit });
  const both = [...established.results, ...everyone.results.filter((each) => each.provisional)];
  return { ...everyone, results: both.slice(0, limit) };
}

/**
 * @template Row
 * @param {string} title
 * @param {(limit: number) => Promise<{results: Row[], next: string | null}>} fetchPage
 * @param {(rows: Row[]) => HTMLElement} draw
 */
function panel(title, fetchPage, draw) {
  const list = h("div");
  let limit = FIRST_SHOWN;
  const showMore = () => {
    limit = Math.min(1000, limit * 3);
    return load();
  };
  const more = button("Show more", showMore, ".quiet", { hidden: true });

  async function load() {
    const { results, next } = await fetchPage(limit);
    refresh(list, results, () => draw(results));
    more.hidden = !next;
  }
  // A list that cannot be fetched keeps what it shows.
  const reload = () => document.hidden || load().catch(() => {});
  document.addEventListener("visibilitychange", reload);
  addEventListener("online", reload);
  return { element: h("section.panel", {}, h("h2", {}, title), list, more), reload };
}

/** @param {RatedPlayer[]} players */
function leaderboard(players) {
  if (!players.length) return h("p.hint", {}, "Games between registered players are rated.");
  return grid(
    ["Player", "Rating", "Games"],
    players.map(({ username, automated, rating, games, provisional }, index) => [
      [
        `${index + 1}. `,
        botTag({ automated }),
        h("a", { href: profilePath(username) }, username),
        provisional && h("span.hint", {}, " provisional"),
      ],
      rating.toFixed(1),
      games,
    ]),
  );
}
