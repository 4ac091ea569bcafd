"""One Daphne process."""

import asyncio
import gc
import socket
from typing import Any

from daphne.server import Server
from django.urls import get_resolver
from twisted.internet import reactor as installed_reactor

from games.timekeeper import Timekeeper
from ligretto_site.asgi import application
from ligretto_site.server.sockets import GameSocket

reactor: Any = installed_reactor


class Worker(Server):
    def __init__(self, listener: socket.socket) -> None:
        super().__init__(application, endpoints=["adopted"], ready_callable=self._listen)
        # Daphne insists on an endpoint, but cannot take over an open socket of any family.
        self.endpoints: list[str] = []
        self._listener = listener

    def _listen(self) -> None:
        self.ws_factory.protocol = GameSocket
        self._listener.setblocking(False)
        reactor.adoptStreamPort(self._listener.fileno(), self._listener.family, self.http_factory)
        self._listener.close()
        self._timekeeper = asyncio.get_event_loop().create_task(Timekeeper().run())

    def create_application(self, protocol: Any, scope: dict[str, Any]) -> Any:
        if scope["type"] == "websocket":
            scope["extensions"] = {"websocket.http.response": {}}
        return super().create_application(protocol, scope)


def work(listener: socket.socket) -> None:
    get_resolver().url_patterns  # noqa: B018 - imports every view now, not during a request
    # What is loaded by now lives for good: spare the collector from walking it in the midst of play.
    gc.freeze()
    gc.set_threshold(20_000)
    Worker(listener).run()
