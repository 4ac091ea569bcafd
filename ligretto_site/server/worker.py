"""One Daphne process."""

import asyncio
import socket
from typing import Any

from daphne.server import Server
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
    Worker(listener).run()
