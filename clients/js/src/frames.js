/** A stream's frames, for a program that awaits them. */

import { Unreachable } from "./connection.js";
import { Stream } from "./stream.js";

/** So that a line which has died silently is noticed in seconds. */
const PING_MS = 5000;
/** Handshakes in a row that get no answer at all. */
const MOST_FAILURES = 12;

/** @param {Stream<any>} stream @param {import("./connection.js").Connection} connection */
export const whyGivenUp = ({ state, failures }, { url }) =>
  state === "refused" || failures >= MOST_FAILURES
    ? new Unreachable(`${url} answers, but not on its WebSocket`)
    : undefined;

/**
 * Each frame once and in order. It throws whatever `check` does.
 * @param {import("./connection.js").Connection} connection
 * @param {() => string} path Where to resume. Frames that are not yet read are then sent again.
 * @param {() => Promise<unknown>} check A request that fails if the stream would.
 * @returns {AsyncGenerator<any>}
 */
export async function* frames(connection, path, check) {
  /** @type {unknown[]} */
  const unread = [];
  /** @type {unknown} */
  let failure;
  let wake = () => {};
  const stream = new Stream({
    url: () => {
      unread.length = 0;
      return `${connection.url}/api/v1${path()}`;
    },
    token: () => connection.token?.trim() ?? null,
    frame: (frame) => {
      unread.push(frame);
      wake();
    },
    lost: () => {
      failure ??= whyGivenUp(stream, connection);
      wake();
    },
    mayRetry: () =>
      check().then(
        () => true,
        (error) => {
          failure = error;
          return false;
        },
      ),
  });
  const pings = setInterval(() => stream.send({ type: "ping" }), PING_MS);
  try {
    for (;;) {
      if (unread.length) yield unread.shift();
      else if (failure) throw failure;
      else
        await new Promise((done) => {
          wake = () => done(undefined);
        });
    }
  } finally {
    clearInterval(pings);
    stream.close();
  }
}
