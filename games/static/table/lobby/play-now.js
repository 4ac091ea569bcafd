/** Seeking an opponent. */

import { becomePlayer } from "../account/guest.js";
import { codeOf, get, post, remove } from "../client/api.js";
import { attempt } from "../dom/banners.js";
import { button } from "../dom/controls.js";
import { openDialog } from "../dom/dialogs.js";
import { h } from "../dom/elements.js";

const RETRY_MS = 2000;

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
  const casual = button("Take a casual game", () => seekInstead({ rated: false }));
  const dialog = openDialog(
    "Play now",
    status,
    h("p.hint", {}, "Two players, three rounds, one card a flip."),
    h(
      "p.buttons",
      {},
      casual,
      button("Play a bot instead", () => seekInstead({ bots_after: 0 })),
      button("Cancel", () => dialog.close(), ".quiet"),
    ),
  );

  /** Goes to the table if there is one, even after Cancel: an opponent is waiting there. @param {Seek} found */
  function settle({ game }) {
    if (game) {
      isOver = true;
      location.assign(`/games/${game}`);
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

  async function wait() {
    const { id, rated } = seek;
    status.textContent = `Looking for an opponent for a ${rated ? "rated" : "casual"} game…`;
    casual.hidden = !rated;
    while (!isOver && id === seek.id) {
      /** @type {Seek | null} */
      const found = await get(`/seeks/${id}`, { wait: 25 }).catch(pause);
      if (!found || found.status === "waiting") continue;
      if (!settle(found) && id === seek.id) status.textContent = "The search has stopped.";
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
