/** Who is playing in this browser. */

import { get, post, remove, storedToken, storeToken } from "./api.js";

/** @type {{user: User | null}} */
export const session = { user: null };

export async function checkSession() {
  if (!storedToken()) return;
  try {
    session.user = await get("/me");
  } catch (error) {
    if (/** @type {{code?: string}} */ (error).code !== "unauthenticated") throw error;
    storeToken(null);
  }
}

/** @param {string} route `/guests`, `/users` or `/tokens` @param {object} body */
export async function signIn(route, body) {
  const { user, token } = await post(route, body);
  storeToken(token);
  session.user = user;
}

/** Become a guest, unless already someone. */
export async function ensurePlayer(name = "") {
  if (!session.user) await signIn("/guests", { name });
}

export async function signOut() {
  /** @type {{results: {id: number, current: boolean}[]}} */
  const { results } = await get("/tokens", { limit: 1000 });
  const current = results.find((token) => token.current);
  if (current) await remove(`/tokens/${current.id}`);
  storeToken(null);
}
