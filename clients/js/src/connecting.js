/** Connecting to a player's account, by OAuth's authorization code with PKCE. */

import { Refused } from "./connection.js";

/** @param {Uint8Array} bytes */
const base64url = (bytes) =>
  btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");

const random = () => base64url(crypto.getRandomValues(new Uint8Array(32)));

/** @param {string} server @param {{client_id: string, redirect_uri: string}} app @param {string} scope */
export async function beginConnecting(server, app, scope) {
  const [code_verifier, state] = [random(), random()];
  const hash = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(code_verifier));
  const query = new URLSearchParams({
    ...app,
    response_type: "code",
    scope,
    state,
    code_challenge: base64url(new Uint8Array(hash)),
    code_challenge_method: "S256",
  });
  const secret = JSON.stringify({ ...app, state, code_verifier });
  return { url: `${server}/oauth/authorize?${query}`, secret };
}

/** @param {import("./connection.js").Connection} connection @param {string} address @param {string} secret @returns {Promise<string>} */
export async function finishConnecting(connection, address, secret) {
  const { state, ...asked } = JSON.parse(secret || "{}");
  const back = Object.fromEntries(new URL(address, "http://app").searchParams);
  if (!state || back.state !== state)
    throw new Refused(400, { code: "invalid_state", detail: "This app did not ask for that." });
  if (back.error) throw new Refused(400, { code: back.error, detail: back.error_description });
  const body = new URLSearchParams({ ...asked, grant_type: "authorization_code", code: back.code });
  // It is tried only once, since a second use of a code revokes its token.
  const url = new URL(`${connection.url}/oauth/token`);
  return (await connection.tryOnce(url, { method: "POST", body })).access_token;
}
