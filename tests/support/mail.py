"""A real SMTP server on loopback."""

import asyncio
import re
from email import message_from_bytes, policy

from aiosmtpd.controller import Controller

from tests.support import services

SITE = "https://cards.example.org"


class Mail:
    def __init__(self, **options):
        self.port, self.inbox, self._server = services.free_port(), [], None
        self.options, self.slowness, self.attempts = options, 0, 0
        # What it answers to the recipient, and to the message.
        self.answers = {"RCPT": "250 OK", "DATA": "250 OK"}
        self.settings = {
            "EMAIL_URL": f"smtp://127.0.0.1:{self.port}",
            "LIGRETTO_EMAIL_FROM": "Club <club@example.org>",
            "LIGRETTO_URL": SITE,
        }

    async def handle_RCPT(self, server, session, envelope, address, options):
        self.attempts += 1
        envelope.rcpt_tos.append(address)
        return self.answers["RCPT"]

    async def handle_DATA(self, server, session, envelope):
        if self.answers["DATA"].startswith("250"):
            self.inbox.append(message_from_bytes(envelope.content, policy=policy.default))
        await asyncio.sleep(self.slowness)
        return self.answers["DATA"]

    def __enter__(self):
        self._server = Controller(self, hostname="127.0.0.1", port=self.port, **self.options)
        self._server.start()
        return self

    def __exit__(self, *_):
        self._server.stop()

    def next_link(self):
        """The path and the token in the oldest mail that has not been read."""
        text = services.eventually(lambda: self.inbox, seconds=30).pop(0).get_content()
        return re.search(rf"{SITE}(/[-\w]+)#token=(\S+)", text).groups()
