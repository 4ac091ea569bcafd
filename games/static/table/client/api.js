/** The REST API. */

import { reasonFor } from "./reasons.js";

const TOKEN = "ligretto.token";

export const storedToken = () => localStorage.getItem(TOKEN);

/** @param {string | null} token */
export function storeToken(token) {
  if (token) localStorage.setItem(TOKEN, token);
  else localStorage.removeItem(TOKEN);
}

/** The invite in this page's link, which lets its holder see a private game. */
export const invite = new URLSearchParams(location.search).get("invite");

/** @param {string} path @param {Record<string, string | string[] | number | null>} [query] */
export function apiUrl(path, query = {}) {
  const url = new URL(`/api/v1${path}`, location.href);
  for (const [name, value] of Object.entries({ invite, ...query })) {
    for (const each of value === null ? [] : [value].flat())
      url.searchParams.append(name, String(each));
  }
  return url;
}

/** @param {string} path @param {Record<string, string | string[] | number>} [query] */
export const get = (path, query) => call("GET", apiUrl(path, query));

/** @param {string} path @param {object} [body] */
export const post = (path, body = {}) => call("POST", apiUrl(path), body);

/** @param {string} path @param {Blob} file */
export const upload = (path, file) => call("POST", apiUrl(path), file);

/** @param {string} path @param {object} body */
export const patch = (path, body) => call("PATCH", apiUrl(path), body);

/** @param {string} path */
export const put = (path) => call("PUT", apiUrl(path));

/** @param {string} path @param {Record<string, string>} [query] */
export const remove = (path, query) => call("DELETE", apiUrl(path, query));

/** The problem's code, if a call threw this. @param {unknown} error */
export const codeOf = (error) => /** @type {{code?: ProblemCode}} */ (error).code;

/** @type {Promise<unknown> | undefined} */
let changingToken;

/** Other calls wait for it, since the old token may be dead by now. @param {() => Promise<void>} change */
export function changeToken(change) {
  const changed = change();
  changingToken = changed
    .catch(() => {})
    .then(() => {
      changingToken = undefined;
    });
  return changed;
}

/** Throws an Error with the problem's `code`. @param {string} method @param {URL} url @param {object} [body] */
async function call(method, url, body) {
  if (changingToken) await changingToken;
  const token = storedToken();
  const response = await fetch(url, {
    method,
    headers: {
      "Content-Type": "application/json",
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: body instanceof Blob ? body : body && JSON.stringify(body),
    // So that a page can cancel something as it closes.
    keepalive: method === "DELETE",
  }).catch(() => {
    throw new Error("The server cannot be reached. Check your connection, and try again.");
  });
  const answer = await response.json().catch(() => null);
  if (response.ok) return answer;
  throw Object.assign(new Error(reasonFor(answer)), { code: answer?.code });
}
