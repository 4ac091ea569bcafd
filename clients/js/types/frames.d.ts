/**
 * Each frame once and in order, until `stop` aborts. It throws whatever `check` does.
 * @param {import("./connection.js").Connection} connection
 * @param {() => string} path Where to resume. Frames that are not yet read are then sent again.
 * @param {() => Promise<unknown>} check A request that fails if the stream would.
 * @param {AbortSignal} [stop]
 * @returns {AsyncGenerator<any>}
 */
export function frames(connection: import("./connection.js").Connection, path: () => string, check: () => Promise<unknown>, stop?: AbortSignal): AsyncGenerator<any>;
