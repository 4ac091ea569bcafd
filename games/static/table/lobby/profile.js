/** `/users/{username}` */

import { get } from "../client/api.js";
import { fill, h } from "../dom.js";
import { gameList } from "./game-list.js";

/** @param {HTMLElement} main @param {string} name As it stands in the address. */
export async function showProfile(main, name) {
  const { username, guest, rating, statistics, recent_games } = await get(`/users/${name}`);
  document.title = `${username} · Ligretto`;
  const figures = [
    ["Rating", rating?.rating.toFixed(1)],
    ["Games", statistics.games],
    ["Wins", statistics.wins],
    ["Rounds", statistics.rounds],
    ["Points a round", statistics.mean_points],
    ["Ligrettos called", statistics.ligrettos],
    ["Cards a minute", statistics.cards_a_minute],
  ];
  fill(
    main,
    h(
      "section.panel.narrow",
      {},
      h("h1", {}, username, guest && h("span.hint", {}, " guest")),
      h(
        "dl.figures",
        {},
        figures.map(([what, figure]) =>
          h("div", {}, h("dt", {}, what), h("dd", {}, figure ?? "–")),
        ),
      ),
      h("h2", {}, "Recent games"),
      gameList(recent_games, "None yet."),
    ),
  );
}
