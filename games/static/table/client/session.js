/** Who is playing in this browser. All its tabs share one token, and any of them may change it. */

import { goAndSay } from "../dom/banners.js";
import { t } from "../language.js";
import { changeToken, codeOf, get, patch, post, remove, storedToken, storeToken } from "./api.js";
import { signUp } from "./sign-up-code.js";
import { hasStorage, reload } from "./storage.js";

export const SIGNED_OUT = t("You have been signed out. Sign in again, or go on as a new guest.");

/** `wasRevoked` once a stored token has been found dead. @type {{user: User | null, token: string | null, wasRevoked: boolean}} */
export const session = { user: null, token: null, wasRevoked: false };

/** Find out whose the stored token is now. A dead one is dropped. */
export async function checkSession() {
  const token = storedToken();
  try {
    Object.assign(session, { user: token && (await get("/me")), token });
  } catch (error) {
    if (codeOf(error) !== "unauthenticated") throw error;
    if (storedToken() === token) {
      storeToken(null);
      session.wasRevoked = true;
    }
    await checkSession();
  }
}

/** A page that was drawn for someone else must not act for whoever is signed in now. */
export function reloadWhenAnotherTabSignsIn() {
  const check = () => storedToken() !== session.token && reload();
  addEventListener("storage", check);
  addEventListener("pageshow", check);
}

/** @param {string} route @param {object} body */
function getToken(route, body) {
  return changeToken(async () => {
    /** @type {SignedIn} */
    const { user, token } = await (route === "/tokens" ? post : signUp)(route, body);
    storeToken(token);
    Object.assign(session, { user, token });
  });
}

/** A guest brings their seats and games along. @param {string} username @param {string} password */
export async function signIn(username, password) {
  if (username.includes("@"))
    throw new Error(t("Sign in with your username, not your email address."));
  await checkSession();
  try {
    await getToken("/tokens", { username, password, merge_guest: Boolean(session.user?.guest) });
  } catch (error) {
    if (codeOf(error) !== "unauthenticated") throw error;
    throw new Error(t("That username and password don’t match. Check both."));
  }
}

/** @param {string} username @param {string} password */
export async function register(username, password) {
  await checkSession();
  await getToken("/users", { username, password });
}

/** @param {string} username */
export async function rename(username) {
  session.user = await patch("/me", { username });
}

/** Become a guest, unless already someone, in this tab or another. */
export async function ensurePlayer(name = "") {
  const ensure = async () => {
    const was = session.user;
    await checkSession();
    if (was && !session.user) {
      // The page still shows their name, so they must not become someone else unawares.
      goAndSay(SIGNED_OUT);
      throw new Error(SIGNED_OUT);
    }
    if (!session.user) await getToken("/guests", { name: name.trim() || guestName() });
  };
  // A page has no locks over plain HTTP, or where storage is blocked.
  await (hasStorage && navigator.locks
    ? navigator.locks.request("ligretto.guest", ensure)
    : ensure());
}

/** For a guest who gives no name. The server's own choice would be English. */
const guestName = () => `${t("guest")}-${String(Math.random()).slice(2, 6)}`;

/** This browser forgets its token, whether or not the server can be told. */
export async function signOut() {
  try {
    /** @type {TokenPage} */
    const { results } = await get("/tokens", { limit: 1000 });
    const current = results.find((token) => token.current);
    if (current) await remove(`/tokens/${current.id}`);
  } catch {
    // It is dead already, or can be revoked later from the account page.
  }
  forgetToken();
}

export function forgetToken() {
  storeToken(null);
  Object.assign(session, { user: null, token: null });
}
