/** `/games/{id}`: the waiting room, the live table or the replay. */

import { get } from "./client/api.js";
import { LiveGame } from "./client/live-game.js";
import { fill, h } from "./dom.js";
import { Chat } from "./lobby/chat.js";
import { WaitingRoom } from "./lobby/waiting-room.js";
import { LiveTable } from "./play/live-table.js";
import { showReplay } from "./replay/replay.js";
import { gameTitle } from "./words.js";

/** @param {HTMLElement} main @param {string} id */
export async function showGame(main, id) {
  /** @type {Game} */
  const game = await get(`/games/${id}`);
  document.title = `${gameTitle(game)} · Ligretto`;

  const at = new URLSearchParams(location.search).get("at");
  const isOver = game.status === "finished" || game.status === "cancelled";
  const hasEndedRound = game.round && (game.round.result || game.round.number > 1);
  if (hasEndedRound && (at !== null || (isOver && game.you === null))) {
    return showReplay(main, game, Number(at) || 0);
  }

  const live = new LiveGame(game);
  const chat = new Chat(live);
  const warning = h("p.lost", { role: "alert" });
  /** @type {WaitingRoom | LiveTable | undefined} */
  let screen;

  live.onChange = (event) => {
    const Screen = live.game.round ? LiveTable : WaitingRoom;
    if (!(screen instanceof Screen)) {
      screen = new Screen(live, chat);
      fill(main, warning, screen.element);
    }
    warning.textContent = live.connection === "lost" ? "Connection lost. Reconnecting…" : "";
    main.dataset.connection = live.connection;
    if (event) chat.hear(event);
    screen.update();
  };
  live.onChange();
}
