/** A server, as one player or as nobody. */

import { Connection } from "./connection.js";
import { frames } from "./frames.js";
import { Table } from "./table.js";

export class Ligretto extends Connection {
  /** Each of a list's results, through all its pages. @param {string} path @returns {AsyncGenerator<any>} */
  async *pages(path) {
    for (let next = path; next; ) {
      const page = await this.request("GET", next);
      yield* page.results;
      // Only its path, so that the token goes to no other address.
      next = page.next?.replace(/^.*?\/api\/v1/, "");
    }
  }

  /** A game, kept up to date. One who has no seat in a private game needs its `invite`. @param {string} id @param {string | null} [invite] */
  follow(id, invite = null) {
    return new Table(this, id, invite);
  }

  /** Your notices after this `seq`, or from now on, once each. @param {number} [after] @returns {AsyncGenerator<import("./index.js").Notice>} */
  async *notices(after) {
    let cursor = after;
    const path = () => (cursor === undefined ? "/me/stream" : `/me/stream?after=${cursor}`);
    const check = () => this.request("GET", "/me/events?limit=1");
    for await (const frame of frames(this, path, check)) {
      if (frame.type === "heartbeat") cursor ??= frame.seq;
      if (!("at" in frame)) continue;
      cursor = frame.seq;
      yield frame;
    }
  }
}
