/** The player's own stream, which every page follows. */

import { Stream } from "../kit/stream.js";
import { showAnnouncement } from "../site.js";
import { codeOf, get, storedToken, streamAt } from "./api.js";
import { reload } from "./storage.js";

/** @type {((notice?: Notice) => void)[]} */
const listeners = [];
/** @type {Stream<PlayerFrame> | undefined} */
let stream;
/** @type {Stream<PlayerFrame> | undefined} */
let siteStream;
/** @type {number | null} */
let cursor = null;

/** `hear` is first called with nothing, once no later notice can be missed. @param {(notice?: Notice) => void} hear */
export function onNotice(hear) {
  listeners.push(hear);
  if (cursor !== null) hear();
}

/** Until someone is signed in, it follows only the site's announcement. */
export function followNotices() {
  if (stream) return;
  if (!storedToken()) {
    siteStream ??= new Stream({ url: streamAt("/site/stream").url, frame });
    return;
  }
  siteStream?.close();
  const query = () => ({ after: cursor, site: "true" });
  stream = new Stream({ ...streamAt("/me/stream", query), frame, mayRetry });
}

async function mayRetry() {
  try {
    /** @type {NoticeList} */
    const { seq } = await get("/me/events", { after: cursor ?? 0, limit: 1 });
    if (seq < (cursor ?? 0)) cursor = null; // the server was restored from a backup
    return true;
  } catch (error) {
    if (codeOf(error) !== "unauthenticated") throw error;
    // Loaded afresh, the page finds that its token is dead, and says so.
    if (storedToken()) reload();
    return false;
  }
}

/** @param {PlayerFrame} sent */
function frame(sent) {
  if ("announcement" in sent) return showAnnouncement(sent);
  if (!stream) return;
  const notice = "at" in sent ? sent : undefined;
  if (!("seq" in sent) || (!notice && cursor !== null)) return;
  cursor = sent.seq;
  for (const hear of listeners) hear(notice);
}
