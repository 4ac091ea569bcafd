/** `/games/{id}`: the waiting room, the live table or the replay. */

import { get } from "./client/api.js";
import { LiveGame } from "./client/live-game.js";
import { SIGNED_OUT } from "./client/session.js";
import { goTo, showAddress } from "./client/storage.js";
import { Countdown } from "./countdown.js";
import { goAndSay, warn } from "./dom/banners.js";
import { fill, h } from "./dom/elements.js";
import { showHeader } from "./header.js";
import { t } from "./language.js";
import { linkTo } from "./links.js";
import { Chat } from "./lobby/chat.js";
import { WaitingRoom } from "./lobby/waiting-room.js";
import { LiveTable } from "./play/live-table.js";
import { showReplay } from "./replay/replay.js";
import { showReview } from "./replay/review.js";
import { setTitle } from "./site.js";
import { gameTitle, movesText, sentences } from "./words.js";

export const MISSING = [
  t("No such game"),
  t("The link may be wrong, or the game is private: then you need a seat, or its invite link."),
];
/** At the score sheet, before a tournament's player goes back to its standings. */
const LAST_LOOK_MS = 6000;

/** @param {HTMLElement} main @param {string} id */
export async function showGame(main, id) {
  /** @type {Game} */
  const game = await get(`/games/${id}`);
  setTitle(gameTitle(game));

  const asked = new URLSearchParams(location.search);
  showInviteInAddress(game);
  const isOver = game.status === "finished" || game.status === "cancelled";
  if (hasEndedRound(game) && asked.has("review"))
    return showReview(main, game, Number(asked.get("review")));
  if (hasEndedRound(game) && (asked.has("at") || (isOver && game.you === null))) {
    return showReplay(main, game, asked);
  }

  const live = new LiveGame(game, sayWhyShutOut);
  const chat = new Chat(live);
  const countdown = new Countdown(live);
  /** @type {WaitingRoom | LiveTable | undefined} */
  let screen;

  live.onChange = (event) => {
    const Screen = live.game.round ? LiveTable : WaitingRoom;
    if (!(screen instanceof Screen)) {
      screen = new Screen(live, chat);
      fill(main, screen.element, countdown.element);
      chat.showLatest();
    }
    showInviteInAddress(live.game);
    warn(trouble(live));
    main.dataset.connection = live.connection;
    countdown.update();
    if (event?.type === "player_renamed") showHeader();
    if (event) chat.hear(event);
    const { part_of, you } = live.game;
    if (event?.type === "game_ended" && part_of && you !== null)
      setTimeout(() => goTo(part_of), LAST_LOOK_MS);
    screen.update(event);
  };
  live.onChange();
}

/** @param {"signed out" | "no seat" | "restored"} why */
function sayWhyShutOut(why) {
  if (why === "no seat") goAndSay(t("You no longer have a seat in that private game."), "/");
  else if (why === "signed out") goAndSay(SIGNED_OUT);
  else goAndSay(t("The server has gone back to an earlier moment of this game."));
}

/** @param {HTMLElement} main @param {string} id */
export async function showEmbedded(main, id) {
  document.body.classList.add("embedded");
  /** @type {Game} */
  const game = await get(`/games/${id}`);
  if (hasEndedRound(game)) return showReplay(main, game, new URLSearchParams(location.search));
  const link = h("a.button", { href: linkTo(game), target: "_blank" }, t("Go to the game"));
  fill(main, h("section.panel.narrow", {}, h("h1", {}, t("No round has ended yet")), link));
}

/** @param {Game} game */
const hasEndedRound = ({ round }) => round && (round.result || round.number > 1);

/** So that the address bar works as a private game's link. @param {Game} game */
function showInviteInAddress(game) {
  const link = linkTo(game, Object.fromEntries(new URLSearchParams(location.search)));
  if (game.watch && link !== location.href) showAddress(link);
}

/** @param {LiveGame} live */
function trouble({ connection, inDoubt }) {
  if (connection === "refused")
    return t("The server refuses a live connection. Reload to try again.");
  const doubt = inDoubt.length ? t("Not confirmed: {moves}.", { moves: movesText(inDoubt) }) : "";
  if (connection === "lost") return sentences(t("Connection lost. Reconnecting…"), doubt);
  return doubt && sentences(t("The server is not answering."), doubt);
}
