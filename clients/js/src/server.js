/** A server, as one player or as nobody. */

import { beginConnecting, finishConnecting } from "./connecting.js";
import { Connection } from "./connection.js";
import { frames } from "./frames.js";
import { Table } from "./table.js";

/** @import {Known, Listed} from "../types/routes.js" */

export class Ligretto extends Connection {
  /** Each of a list's results, or each of its events, through all its pages. @template {string} P @param {Known<"GET", P>} path @returns {AsyncGenerator<Listed<P>>} */
  async *pages(path) {
    for (let next = String(path); next; ) {
      const { results, events, seq, next: url } = await this.request("GET", next);
      yield* results ?? events;
      const last = events?.at(-1)?.seq;
      // Only the path of `next` is used, so that the token goes to no other address.
      next = last < seq ? resuming(next, last) : url?.replace(/^.*?\/api\/v1/, "");
    }
  }

  /** A game, kept up to date. One who has no seat in a private game needs its `invite`. @param {string} id @param {string | null} [invite] */
  follow(id, invite = null) {
    return new Table(this, id, invite);
  }

  /** The frames of any stream, such as `/lobby/stream`, through lost connections. @param {string} path @returns {AsyncGenerator<any>} */
  async *stream(path) {
    /** @type {number | undefined} */
    let cursor;
    const where = () => (cursor === undefined ? path : resuming(path, cursor));
    // A refused handshake gives no reason, but reading the stream's subject does.
    const subject = path.replace(/\/stream\/?(?=\?|$)/, "").replace(/^\/lobby/, "/games");
    const check = () => this.request("GET", subject.replace(/^\/me(?=\?|$)/, "/me/events"));
    for await (const frame of frames(this, where, check)) {
      if ("at" in frame || (frame.type === "heartbeat" && !/[?&]after=/.test(where())))
        cursor = frame.seq;
      if (frame.type !== "pong") yield frame;
    }
  }

  /** Your notices after this `seq`, or from now on, once each. @param {number} [after] @returns {AsyncGenerator<import("./index.js").Notice>} */
  async *notices(after) {
    const path = after === undefined ? "/me/stream" : `/me/stream?after=${after}`;
    for await (const frame of this.stream(path)) if ("at" in frame) yield frame;
  }

  /**
   * Send the player to `url`, and keep `secret` until they come back to `redirectUri`.
   * @param {string} redirectUri @param {{scope?: string, clientId?: string}} [options]
   */
  beginConnecting(redirectUri, { scope = "play", clientId = redirectUri } = {}) {
    return beginConnecting(this.url, { redirect_uri: redirectUri, client_id: clientId }, scope);
  }

  /** Sets `token` from the address at which the player came back, and returns it. @param {string} address @param {string} secret */
  async finishConnecting(address, secret) {
    const token = await finishConnecting(this, address, secret);
    this.token = token;
    return token;
  }
}

/** @param {string} path @param {number} after */
function resuming(path, after) {
  const { pathname, searchParams } = new URL(path, "http://server");
  searchParams.set("after", String(after));
  return `${pathname}?${searchParams}`;
}
