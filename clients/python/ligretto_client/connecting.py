"""Connecting to a player's account, by OAuth's authorization code with PKCE."""

import json
from base64 import urlsafe_b64encode
from hashlib import sha256
from secrets import token_urlsafe
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode, urlsplit

import httpx

from ligretto_client.connection import Connection, Refused


class Connecting(NamedTuple):
    """Send the player to `url`, and keep `secret` until they come back."""

    url: str
    secret: str


def begin(server: str, app: dict[str, str], scope: str) -> Connecting:
    verifier, state = token_urlsafe(32), token_urlsafe(32)
    challenge = urlsafe_b64encode(sha256(verifier.encode()).digest()).decode().rstrip("=")
    query = {**app, "response_type": "code", "scope": scope, "state": state}
    query |= {"code_challenge": challenge, "code_challenge_method": "S256"}
    secret = json.dumps({**app, "state": state, "code_verifier": verifier})
    return Connecting(f"{server}/oauth/authorize?{urlencode(query)}", secret)


async def finish(connection: Connection, address: str, secret: str) -> str:
    asked, back = json.loads(secret or "{}"), dict(parse_qsl(urlsplit(address.strip()).query))
    if not (state := asked.pop("state", None)) or back.get("state") != state:
        raise Refused(400, {"code": "invalid_state", "detail": "This app did not ask for that."})
    if "error" in back:
        raise Refused(400, {"code": back["error"], "detail": back.get("error_description", "")})
    form = {**asked, "grant_type": "authorization_code", "code": back.get("code", "")}
    # It is tried only once, since a second use of a code revokes its token.
    answer = await connection.try_once(
        "POST", httpx.URL(f"{connection.url}/oauth/token"), data=form
    )
    return str(answer["access_token"])
