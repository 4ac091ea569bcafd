"""A real SMTP server on loopback."""

import re
from email import message_from_bytes, policy

from aiosmtpd.controller import Controller

from tests.support import services

SITE = "https://cards.example.org"


class Mail:
    def __init__(self):
        self.port, self.inbox, self._server = services.free_port(), [], None
        self.settings = {
            "EMAIL_URL": f"smtp://127.0.0.1:{self.port}",
            "LIGRETTO_EMAIL_FROM": "Club <club@example.org>",
            "LIGRETTO_URL": SITE,
        }

    async def handle_DATA(self, server, session, envelope):
        self.inbox.append(message_from_bytes(envelope.content, policy=policy.default))
        return "250 OK"

    def __enter__(self):
        self._server = Controller(self, hostname="127.0.0.1", port=self.port)
        self._server.start()
        return self

    def __exit__(self, *_):
        self._server.stop()

    def next_link(self):
        """The path and the token in the oldest mail that has not been read."""
        text = services.eventually(lambda: self.inbox, seconds=30).pop(0).get_content()
        return re.search(rf"{SITE}(/[-\w]+)#token=(\S+)", text).groups()
