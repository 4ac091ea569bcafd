/** The REST API. */

import { Ligretto, Refused } from "../kit/index.js";
import { t } from "../language.js";
import { reasonFor } from "./reasons.js";
import { lasting } from "./storage.js";

const TOKEN = "ligretto.token";
/** A browser would wait for ever. A press at the table must be free again once it has reconnected. */
const SECONDS = { atTheTable: 5, usual: 20, upload: 120 };
/** A player would rather be told than kept waiting, so only a brief hitch is tried again. */
const PATIENCE = 2;
const UNREACHABLE = t("The server cannot be reached. Check your connection, and try again.");

/** Another site frames this page, and must learn nothing of who looks at it. */
export const isEmbedded = /^\/games\/[^/]+\/embed\/?$/.test(location.pathname);

export const storedToken = () => (isEmbedded ? null : lasting.getItem(TOKEN));

/** @param {string | null} token */
export function storeToken(token) {
  if (token) lasting.setItem(TOKEN, token);
  else lasting.removeItem(TOKEN);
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

/** For use inside `changeToken`, which it would otherwise wait for. @param {string} path @param {object} body */
export const postAtOnce = (path, body) => send("POST", apiUrl(path), body);

/** @param {string} path @param {Blob} file */
export const upload = (path, file) => call("POST", apiUrl(path), file);

/** @param {string} path @param {object} body @param {Record<string, string>} [query] */
export const patch = (path, body, query) => call("PATCH", apiUrl(path, query), body);

/** However often it is sent with this key, it is made once. @param {string} path @param {object} body @param {string} key */
export const patchOnce = (path, body, key) => call("PATCH", apiUrl(path), body, key);

/** @param {string} path @param {object} [body] */
export const put = (path, body) => call("PUT", apiUrl(path), body);

/** @param {string} path @param {Record<string, string>} [query] */
export const remove = (path, query) => call("DELETE", apiUrl(path, query));

/** Saves a file that needs the token, which a plain link cannot send. @param {string} path @param {Record<string, string>} query @param {string} name */
export async function download(path, query, name) {
  const token = storedToken();
  const headers = token ? { Authorization: `Bearer ${token}` } : undefined;
  const answer = await fetch(apiUrl(path, query), { headers }).catch(() => {
    throw new Error(UNREACHABLE);
  });
  if (!answer.ok) throw new Error(reasonFor(await answer.json()));
  const href = URL.createObjectURL(await answer.blob());
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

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

/** @type {typeof send} */
async function call(...request) {
  if (changingToken) await changingToken;
  return send(...request);
}

/** Throws an Error in a player's words, with the problem's `code`. @param {string} method @param {URL} url @param {object} [body] @param {string} [key] */
async function send(method, url, body, key) {
  const path = url.pathname.replace("/api/v1", "") + url.search;
  const isAtTheTable = method !== "GET" && path.startsWith("/games/");
  const timeout = SECONDS[body instanceof Blob ? "upload" : isAtTheTable ? "atTheTable" : "usual"];
  const server = new Ligretto(location.origin, storedToken(), { timeout, patience: PATIENCE });
  try {
    return await server.request(method, path, body, { key });
  } catch (error) {
    if (!(error instanceof Refused)) throw new Error(UNREACHABLE);
    throw Object.assign(new Error(reasonFor(error.problem, path)), {
      code: error.code,
      problem: error.problem,
    });
  }
}

/** @param {string} path @param {() => Record<string, string | number | null>} [query] What a Stream needs to reach one of this server's. */
export const streamAt = (path, query) => ({
  url: () => apiUrl(path, query?.()).href,
  token: storedToken,
});
