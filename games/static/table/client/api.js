/** The REST API. */

const TOKEN = "ligretto.token";

export const storedToken = () => localStorage.getItem(TOKEN);

/** @param {string | null} token */
export function storeToken(token) {
  if (token) localStorage.setItem(TOKEN, token);
  else localStorage.removeItem(TOKEN);
}

/** The invite in this page's link, which lets its holder see a private game. */
export const invite = new URLSearchParams(location.search).get("invite");

/** @param {string} path @param {Record<string, string | number | null>} [query] */
export function apiUrl(path, query = {}) {
  const url = new URL(`/api/v1${path}`, location.href);
  for (const [name, value] of Object.entries({ invite, ...query })) {
    if (value !== null) url.searchParams.set(name, String(value));
  }
  return url;
}

/** @param {string} path @param {Record<string, string | number>} [query] */
export const get = (path, query) => call("GET", apiUrl(path, query));

/** @param {string} path @param {object} [body] */
export const post = (path, body = {}) => call("POST", apiUrl(path), body);

/** @param {string} path */
export const remove = (path) => call("DELETE", apiUrl(path));

/** Throws an Error with the problem's `code`. @param {string} method @param {URL} url @param {object} [body] */
async function call(method, url, body) {
  const token = storedToken();
  const response = await fetch(url, {
    method,
    headers: {
      "Content-Type": "application/json",
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: body && JSON.stringify(body),
  }).catch(() => {
    throw new Error("The server cannot be reached. Check your connection, and try again.");
  });
  const answer = await response.json().catch(() => null);
  if (response.ok) return answer;
  const reason = Object.values(answer?.errors ?? {})[0]?.[0] ?? answer?.detail;
  throw Object.assign(new Error(reason ?? "The server did not answer."), { code: answer?.code });
}
