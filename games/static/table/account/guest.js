import { followNotices } from "../client/notices.js";
import { ensurePlayer } from "../client/session.js";
import { showHeader } from "../header.js";

/** Become a guest if need be, on a page that stays. @param {string} [guestName] */
export async function becomePlayer(guestName) {
  await ensurePlayer(guestName);
  showHeader();
  followNotices();
}
