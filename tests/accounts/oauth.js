/** The whole flow, by oauth4webapi. It presses Allow with the player's own token. */

import * as oauth from "oauth4webapi";

const [issuer, players] = [new URL(process.argv[2]), process.argv[3]];
const plain = { [oauth.allowInsecureRequests]: true };
const found = await oauth.discoveryRequest(issuer, { algorithm: "oauth2", ...plain });
const site = await oauth.processDiscoveryResponse(issuer, found);

const [client, redirect_uri] = [{ client_id: "strict" }, "http://127.0.0.1:9/back"];
const [verifier, state] = [oauth.generateRandomCodeVerifier(), oauth.generateRandomState()];
const code_challenge = await oauth.calculatePKCECodeChallenge(verifier);
const asked = { ...client, redirect_uri, state, code_challenge, code_challenge_method: "S256" };
const call = (path, token, request) =>
  fetch(new URL(`/api/v1${path}`, issuer), {
    headers: { Authorization: `Bearer ${token}` },
    ...request,
  });
const body = JSON.stringify({ ...asked, response_type: "code", scope: "play read" });
const allowed = await (await call("/me/authorizations", players, { method: "POST", body })).json();

const answer = oauth.validateAuthResponse(site, client, new URL(allowed.redirect_to), state);
const granted = await oauth.authorizationCodeGrantRequest(
  site,
  client,
  oauth.None(),
  answer,
  redirect_uri,
  verifier,
  plain,
);
const { access_token, scope } = await oauth.processAuthorizationCodeResponse(site, client, granted);
const { username } = await (await call("/me", access_token)).json();
await oauth.processRevocationResponse(
  await oauth.revocationRequest(site, client, oauth.None(), access_token, plain),
);
console.log(JSON.stringify([scope, username, (await call("/me", access_token)).status]));
