/** Requests that are tried again, through cut lines, restarts and busy spells. */

/** @import {Answer, Body, Known} from "../types/routes.js" */

/** The statuses of what may go better the next time. */
const PASSING = [408, 429, 502, 503, 504];

/** The server said no. `problem` is all that it said, such as `by` for a lost race. */
export class Refused extends Error {
  /** @param {number} status @param {Partial<import("./index.js").Shapes["Problem"]>} problem */
  constructor(status, problem) {
    const { code = "unknown", detail = `It answers ${status}. Is it a Ligretto server?` } = problem;
    super(`${detail} (${code})`);
    this.name = "Refused";
    this.status = status;
    this.code = code;
    this.detail = detail;
    this.problem = problem;
  }
}

/** No answer came in time. A write may or may not have been made. */
export class Unreachable extends Error {
  name = "Unreachable";
}

/** @param {number} failures How many there have been in a row. */
export const backoffMs = (failures) => Math.min(4000, 250 * 2 ** failures) * (0.5 + Math.random());

/** Not randomUUID, which a page served over plain HTTP lacks. */
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

export class Connection {
  /**
   * @param {string} url @param {string | null} [token]
   * @param {{patience?: number, timeout?: number}} [options] In seconds: for how long something is tried again, and for how long one try waits.
   */
  constructor(url, token = null, { patience = 60, timeout = 10 } = {}) {
    this.url = url.trim().replace(/(\/api\/v1)?\/*$/, "");
    if (!/^https?:\/\//.test(this.url))
      throw new TypeError("Give the server's address, such as http://127.0.0.1:8000");
    this.token = token;
    this.patience = patience;
    this.timeout = timeout;
  }

  /**
   * The answer's JSON, its text if it is no JSON, or null. A write is made only once.
   * Give your own `key` to repeat a write safely later, such as after a restart.
   * @template {string} M @template {string} P
   * @param {M} method @param {Known<M, P>} path @param {Body<M, P>} [body] @param {{key?: string}} [options]
   * @returns {Promise<Answer<M, P>>}
   */
  async request(method, path, body, { key = newKey() } = {}) {
    const url = new URL(`${this.url}/api/v1${path}`);
    const sent = /** @type {object | undefined} */ (body);
    const headers = new Headers({
      ...(sent && { "Content-Type": "application/json" }),
      ...(this.token && { Authorization: `Bearer ${this.token.trim()}` }),
      ...(method.toUpperCase() !== "GET" && { "Idempotency-Key": key }),
    });
    const request = {
      method: method.toUpperCase(),
      headers,
      body: sent instanceof Blob ? sent : sent && JSON.stringify(sent),
      // So that a page can cancel something as it closes.
      keepalive: method === "DELETE",
    };
    const givesUpAt = performance.now() + 1000 * this.patience;
    for (let failures = 0; ; failures++) {
      try {
        return await this.tryOnce(url, request);
      } catch (error) {
        const refusal = error instanceof Refused ? error : undefined;
        if (refusal && !PASSING.includes(refusal.status)) throw error;
        const ms = 1000 * (refusal?.problem.retry_after ?? 0) || backoffMs(failures);
        if (performance.now() + ms > givesUpAt) throw error;
        if (failures === 2)
          console.warn(`${error}. Trying again for up to ${this.patience} seconds.`);
        await new Promise((done) => setTimeout(done, ms));
      }
    }
  }

  /** @param {URL} url @param {RequestInit} request @returns {Promise<any>} */
  async tryOnce(url, request) {
    const seconds = this.timeout + (Number(url.searchParams.get("wait")) || 0);
    let response;
    let answer;
    try {
      const signal = AbortSignal.timeout(1000 * seconds);
      // Following a redirect would drop the token, and could turn a POST into a GET.
      response = await fetch(url, { ...request, signal, redirect: "manual" });
      const isJson = /^application\/(problem\+)?json/.test(
        response.headers.get("Content-Type") ?? "",
      );
      answer = await (isJson ? response.json() : response.text());
    } catch (cause) {
      throw new Unreachable(`${this.url} cannot be reached`, { cause });
    }
    if (!response.ok) throw new Refused(response.status, problemIn(response, answer));
    return answer || null;
  }
}

/** @param {Response} response @param {any} answer */
function problemIn({ status, headers }, answer) {
  // A browser hides a redirect's status and address.
  if (status < 400) {
    const place = headers.get("Location")?.replace(/\/api\/v1.*/, "") ?? "another address";
    return { code: "redirected", detail: `It redirects to ${place}. Give the kit that address.` };
  }
  if (typeof answer === "string") return {};
  return answer.error ? { code: answer.error, detail: answer.error_description } : answer;
}
