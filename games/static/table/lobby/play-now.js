/** Seeking an opponent. */

import { becomePlayer } from "../account/guest.js";
import { codeOf, get, post, remove } from "../client/api.js";
import { goTo } from "../client/storage.js";
import { attempt } from "../dom/banners.js";
import { button } from "../dom/controls.js";
import { openDialog } from "../dom/dialogs.js";
import { h, say } from "../dom/elements.js";
import { t } from "../language.js";

const RETRY_MS = 2000;
/** How long a rated search goes on once someone is known to wait for a casual game. */
const HOLD_OUT_MS = 8000;

/** @param {string} [guestName] */
export async function playNow(guestName) {
  await becomePlayer(guestName);
  /** @type {Seek} */
  let seek = await post("/seeks", { preset: "online" });
  let isOver = false;
  const status = h("p", { role: "status" });

  /** It replaces the seek that is being waited for. @param {object} wish */
  async function seekInstead(wish) {
    if (settle(await remove(`/seeks/${seek.id}`))) return;
    seek = await post("/seeks", { preset: "online", rated: seek.rated, ...wish });
    if (isOver) await cancel();
    else attempt(wait);
  }
  // Guests and accounts can meet only in a casual game.
  const takeCasual = () => seekInstead({ rated: false });
  const casual = button(t("Take a casual game"), takeCasual);
  let [nearSince, onlyRated] = [0, false];
  const insist = () => {
    onlyRated = true;
    show(seek);
  };
  const stay = button(t("Wait for a rated game"), insist, "", { hidden: true });
  const dialog = openDialog(
    t("Find an opponent"),
    status,
    h("p.hint", {}, t("Two players, three rounds, one card a flip.")),
    h(
      "p.buttons",
      {},
      casual,
      stay,
      button(t("Play a bot instead"), () => seekInstead({ bots_after: 0 })),
      button(t("Cancel"), () => dialog.close(), ".quiet"),
    ),
  );

  /** Goes to the table if there is one, even after Cancel: an opponent is waiting there. @param {Seek} found */
  function settle({ game }) {
    if (game) {
      isOver = true;
      goTo(`/games/${game}`);
    }
    return Boolean(game);
  }

  async function cancel() {
    isOver = true;
    settle(await remove(`/seeks/${seek.id}`));
  }
  const cancelIfWaiting = () => isOver || attempt(cancel);
  dialog.addEventListener("close", cancelIfWaiting);
  addEventListener("pagehide", cancelIfWaiting);

  /** @param {Seek} now */
  function show({ rated, near_match }) {
    if (stay.hidden) nearSince = performance.now();
    casual.hidden = !rated;
    stay.hidden = !rated || !near_match || onlyRated;
    if (!stay.hidden)
      say(status, t("Someone is waiting for a casual game. You will play them in a moment."));
    else if (rated) say(status, t("Looking for an opponent for a rated game…"));
    else if (near_match)
      say(status, t("Someone is waiting for a rated game. They may play you instead in a moment."));
    else say(status, t("Looking for an opponent for a casual game…"));
  }

  async function wait() {
    const { id } = seek;
    show(seek);
    while (!isOver && id === seek.id) {
      /** @type {Seek | null} */
      const found = await get(`/seeks/${id}`, { wait: 3 }).catch(pause);
      if (found?.status === "waiting" && !isOver && id === seek.id) {
        show(found);
        if (!stay.hidden && performance.now() - nearSince > HOLD_OUT_MS) return takeCasual();
      }
      if (!found || found.status === "waiting") continue;
      if (!settle(found) && id === seek.id) status.textContent = t("The search has stopped.");
      return;
    }
  }
  attempt(wait);
}

/** After a lost connection or a busy server. @param {unknown} error */
async function pause(error) {
  if (["unauthenticated", "not_found"].includes(codeOf(error) ?? "")) throw error;
  await new Promise((done) => setTimeout(done, RETRY_MS));
  return null;
}
