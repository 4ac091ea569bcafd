/**
 * Each frame once and in order. It throws whatever `check` does.
 * @param {import("./connection.js").Connection} connection
 * @param {() => string} path Where to resume. Frames that are not yet read are then sent again.
 * @param {() => Promise<unknown>} check A request that fails if the stream would.
 * @returns {AsyncGenerator<any>}
 */
export function frames(connection: import("./connection.js").Connection, path: () => string, check: () => Promise<unknown>): AsyncGenerator<any>;
export function whyGivenUp({ state, failures }: Stream<any>, { url }: import("./connection.js").Connection): Unreachable | undefined;
import { Stream } from "./stream.js";
import { Unreachable } from "./connection.js";
