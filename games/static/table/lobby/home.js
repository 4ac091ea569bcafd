/** `/`: play at once, or find a game. */

import { face } from "../cards.js";
import { get, post } from "../client/api.js";
import { ensurePlayer, session } from "../client/session.js";
import { button, fill, form, grid, h, refresh } from "../dom.js";
import { botLevels, nameField } from "./fields.js";
import { gameList } from "./game-list.js";
import { openNewGame } from "./new-game.js";

const REFRESH_MS = 5000;

/** @param {HTMLElement} main */
export function showHome(main) {
  const username = session.user?.username;
  fill(
    main,
    h(
      "section.hero",
      {},
      h("div.fan", { "aria-hidden": "true" }, ["R1", "G2", "B3", "Y4"].map(face)),
      h("h1", {}, "No turns. Fastest card wins."),
      form(
        playBots,
        nameField(),
        h("label", {}, "Bots", botLevels()),
        h("button.primary", {}, "Play against bots"),
        button("Create a game", () => openNewGame(main.querySelector("input")?.value)),
      ),
    ),
    h(
      "div.panels",
      {},
      games("Open games", { status: "lobby" }, "Nobody is waiting. Create a game!"),
      games("Games to watch", { status: "playing" }, "No game is in play."),
      username && games("My games", { player: username }, "You have not played yet."),
      panel("Leaderboard", "/leaderboard", {}, leaderboard),
    ),
    h("footer", {}, h("a", { href: "/api/v1/docs" }, "Write your own client")),
  );
}

/** @param {Record<string, string>} fields */
async function playBots({ guest, level }) {
  await ensurePlayer(guest);
  const { id } = await post("/games", { rules: { shuffle_on_pickup: true } });
  for (let count = 0; count < 3; count++) await post(`/games/${id}/bots`, { level });
  await post(`/games/${id}/start`);
  location.assign(`/games/${id}`);
}

/** @param {string} title @param {Record<string, string>} query @param {string} ifNone */
const games = (title, query, ifNone) =>
  panel(title, "/games", query, (found) => gameList(found, ifNone));

/**
 * A list that keeps itself fresh.
 * @template Row
 * @param {string} title @param {string} path @param {Record<string, string>} query
 * @param {(rows: Row[]) => HTMLElement} draw
 */
function panel(title, path, query, draw) {
  const list = h("div");
  let limit = 8;
  const more = button(
    "Show more",
    () => {
      limit = Math.min(1000, limit * 3);
      return load();
    },
    ".quiet",
    { hidden: true },
  );

  async function load() {
    const { results, next } = await get(path, { ...query, limit });
    refresh(list, results, () => draw(results));
    more.hidden = !next;
  }
  // A list that cannot be fetched keeps what it shows, and is tried again.
  const reload = () => document.hidden || load().catch(() => {});
  reload();
  setInterval(reload, REFRESH_MS);
  document.addEventListener("visibilitychange", reload);
  return h("section.panel", {}, h("h2", {}, title), list, more);
}

/** @param {{username: string, rating: number, games: number}[]} players */
function leaderboard(players) {
  if (!players.length) return h("p.hint", {}, "Games between signed-in players are rated.");
  return grid(
    ["Player", "Rating", "Games"],
    players.map(({ username, rating, games }, index) => [
      [`${index + 1}. `, h("a", { href: `/users/${encodeURIComponent(username)}` }, username)],
      rating.toFixed(1),
      games,
    ]),
  );
}
