"""A record's signature: Ed25519, over the RFC 8785 form of the record without that field."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import Any

import rfc8785
from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey

from games.history.replay import Fault
from games.shapes.record import Record, Signature


def public_key(key: Ed25519PrivateKey) -> str:
    return _encode(key.public_key().public_bytes_raw())


def sign(canonical: bytes, key: Ed25519PrivateKey) -> Signature:
    return {"key": public_key(key), "value": _encode(key.sign(canonical))}


def check(record: Record) -> None:
    """Raises Fault if the record has a signature that does not match. Any signer is accepted."""
    if "signature" not in record:
        return
    signature, canonical = record["signature"], _canonical(record)
    try:
        read_key(signature["key"]).verify(_decode(signature["value"]), canonical)
    except (InvalidSignature, ValueError):
        raise Fault("its signature does not match, so it was changed after signing") from None


def read_key(text: str) -> Ed25519PublicKey:
    """Parses a public key in base64url. Raises ValueError if the text is not one."""
    return Ed25519PublicKey.from_public_bytes(_decode(text))


def _canonical(record: Record) -> bytes:
    signed: Any = {name: value for name, value in record.items() if name != "signature"}
    try:
        return rfc8785.dumps(signed)
    except (ValueError, RecursionError):
        raise Fault("it holds a number, text or nesting that no signature can cover") from None


def _encode(raw: bytes) -> str:
    return urlsafe_b64encode(raw).decode().rstrip("=")


def _decode(text: str) -> bytes:
    raw = urlsafe_b64decode(text + "==")
    # The decoder passes over stray characters and spare bits, so many texts give the same bytes.
    if _encode(raw) != text:
        raise ValueError("not base64url")
    return raw
