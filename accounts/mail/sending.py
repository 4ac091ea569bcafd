"""Handing one message to the mail server, and saying what went wrong."""

import re
from contextlib import suppress
from smtplib import SMTPRecipientsRefused
from typing import NamedTuple

from django.core.mail import EmailMessage, get_connection

LONGEST_REASON = 300


class Failure(NamedTuple):
    reason: str
    # Whether the message surely did not go, and might go later.
    may_retry: bool


def send(message: EmailMessage) -> Failure | None:
    """Sends a message, and returns why if that failed. It blocks, so call it on a thread."""
    connection, is_open = get_connection(), False
    try:
        connection.open()
        is_open = True
        connection.send_messages([message])
    except (OSError, ValueError) as error:
        code, words = _answer_in(error)
        # A server that falls silent may have taken the message, so only a 4xx is tried again.
        return Failure(_without_secrets(words), may_retry=not is_open or code // 100 == 4)
    finally:
        with suppress(OSError):
            connection.close()
    return None


def _answer_in(error: Exception) -> tuple[int, str]:
    """The mail server's code, or 0 if it gave none, and the error in words."""
    if isinstance(error, SMTPRecipientsRefused):
        [(code, said)] = error.recipients.values()
    else:
        code, said = getattr(error, "smtp_code", 0), getattr(error, "smtp_error", b"")
    if not code:
        return 0, f"{type(error).__name__}: {error}"
    words = said.decode(errors="replace") if isinstance(said, bytes) else said
    return code, f"The mail server answered {code} {words}"


def _without_secrets(words: str) -> str:
    """A mail server's answer may quote the address or the link, and neither belongs in a log."""
    hidden = ("…" if re.search("@|token=", word) else word for word in words.split())
    return "".join(filter(str.isprintable, " ".join(hidden)))[:LONGEST_REASON]
