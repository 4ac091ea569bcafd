/** The home page's lists. Streams keep them fresh, so nothing polls. */

import { botTag } from "../cards.js";
import { get, streamAt } from "../client/api.js";
import { GameListing } from "../client/game-listing.js";
import { onNotice } from "../client/notices.js";
import { button, select } from "../dom/controls.js";
import { grid, h } from "../dom/elements.js";
import { refresh } from "../dom/refresh.js";
import { Stream } from "../kit/stream.js";
import { t } from "../language.js";
import { profilePath } from "../links.js";
import { tournamentList } from "../tournament/new-tournament.js";
import { decimal } from "../words.js";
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
    const note = ({ you }) =>
      h("span.call-to", {}, you === null ? t("You are invited") : t("Go back"));
    refresh(element, games, () => [h("h2", {}, t("Your games")), gameList(games, note)]);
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
  const lobby = panel(t("Open games"), newest, gameList);
  const inPlay = panel(
    t("Games to watch"),
    (limit) => get("/games", { status: ["playing", "scoring"], limit }),
    gameList,
  );
  const mine = !isSignedIn
    ? null
    : panel(t("My games"), (limit) => get("/me/games", { limit }), gameList);
  mine?.element.append(h("a.button.quiet", { href: "/archive" }, t("Search the archive")));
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
    t("Tournaments"),
    (limit) => get("/tournaments", { status: ["open", "playing"], limit }),
    tournamentList,
  );
  const pool = select("pool", [
    ["people", t("People")],
    ["bots", t("Bots")],
  ]);
  /** It opens on the bots' ladder if only that has anyone on it. @param {number} limit */
  async function ladder(limit) {
    const page = await establishedFirst(pool.value, limit);
    if (page.results.length || !ratings.element.hidden) return page;
    pool.value = "bots";
    return establishedFirst(pool.value, limit);
  }
  const ratings = panel(t("Leaderboard"), ladder, leaderboard, true);
  Object.assign(pool, { ariaLabel: t("Ladder"), onchange: ratings.reload });
  ratings.element.prepend(pool);
  for (const each of [inPlay, tournaments, mine, ratings]) each?.reload();
  return [lobby, tournaments, mine, inPlay, ratings].map((each) => each?.element);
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
 * A list that is hidden while it is empty.
 * @template Row
 * @param {string} title
 * @param {(limit: number) => Promise<{results: Row[], next: string | null}>} fetchPage
 * @param {(rows: Row[]) => HTMLElement} draw
 * @param {boolean} [stays] Once it has been shown.
 */
function panel(title, fetchPage, draw, stays = false) {
  const list = h("div");
  let limit = FIRST_SHOWN;
  const showMore = () => {
    limit = Math.min(1000, limit * 3);
    return load();
  };
  const more = button(t("Show more"), showMore, ".quiet", { hidden: true });

  async function load() {
    const { results, next } = await fetchPage(limit);
    refresh(list, results, () => draw(results));
    more.hidden = !next;
    if (results.length || !stays) element.hidden = !results.length;
  }
  // A list that cannot be fetched keeps what it shows.
  const reload = () => document.hidden || load().catch(() => {});
  document.addEventListener("visibilitychange", reload);
  addEventListener("online", reload);
  const element = h("section.panel", { hidden: true }, h("h2", {}, title), list, more);
  return { element, reload };
}

/** @param {RatedPlayer[]} players */
function leaderboard(players) {
  if (!players.length) return h("p.hint", {}, t("Games between registered players are rated."));
  return grid(
    [t("Player"), t("Rating"), t("Games")],
    players.map(({ username, automated, rating, games, provisional }, index) => [
      [
        `${index + 1}. `,
        botTag({ automated }),
        h("a", { href: profilePath(username) }, username),
        provisional && h("span.hint", {}, ` ${t("provisional")}`),
      ],
      decimal(rating, 1),
      games,
    ]),
  );
}
