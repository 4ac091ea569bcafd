"""One Daphne process."""

import asyncio
import gc
import os
import signal
import socket
import sys
import time
from contextlib import suppress
from typing import Any

import uvloop
from twisted.internet import asyncioreactor

# Daphne would install a reactor on asyncio's own, slower loop as it is imported.
asyncioreactor.install(uvloop.new_event_loop())

from daphne.server import Server  # noqa: E402
from twisted.internet import reactor as installed_reactor  # noqa: E402
from twisted.logger import globalLogPublisher  # noqa: E402

from ligretto_site.asgi import application  # noqa: E402  # isort: skip - sets Django up

from ligretto_site import lifespan  # noqa: E402
from ligretto_site.core.limits import LARGEST_FRAME  # noqa: E402
from ligretto_site.realtime.sockets import EXTENSION  # noqa: E402
from ligretto_site.server.descriptors import Shortage  # noqa: E402
from ligretto_site.server.requests import Factory  # noqa: E402
from ligretto_site.server.sockets import GameSocket  # noqa: E402

reactor: Any = installed_reactor

DRAIN_SECONDS = 8
# Time for a client that is using its connection to be told that it closes.
QUIET_SECONDS = 0.3


class Worker(Server):
    def __init__(self, listener: socket.socket, supervised: bool) -> None:
        super().__init__(
            application,
            endpoints=["adopted"],
            signal_handlers=False,
            ready_callable=self._begin,
            websocket_timeout=-1,
            websocket_max_message_size=LARGEST_FRAME,
            websocket_max_frame_size=LARGEST_FRAME,
            request_buffer_size=64 * 1024,
        )
        # Daphne insists on an endpoint, but cannot take over an open socket of any family.
        self.endpoints: list[str] = []
        self.is_stopping = False
        self._listener = listener
        self._supervised = supervised

    def _begin(self) -> None:
        self.ws_factory.protocol = GameSocket
        # Say why with a close code, and leave it to the application which origins are welcome.
        self.ws_factory.setProtocolOptions(failByDrop=False, allowNullOrigin=True)
        listener = self._listener
        listener.setblocking(False)
        self._port = reactor.adoptStreamPort(listener.fileno(), listener.family, Factory(self))
        listener.close()
        self._living = asyncio.get_event_loop().create_task(self._live())

    async def _live(self) -> None:
        loop, told_to_stop = asyncio.get_running_loop(), asyncio.Event()
        for number in (signal.SIGTERM, signal.SIGINT):
            loop.add_signal_handler(number, told_to_stop.set)
        if self._supervised:
            # This socket ends when the supervisor does, however that happens.
            loop.add_reader(sys.stdin.fileno(), told_to_stop.set)
            with suppress(OSError):
                os.write(sys.stdin.fileno(), b"started")
        try:
            await told_to_stop.wait()
            if self._supervised:
                loop.remove_reader(sys.stdin.fileno())
            lifespan.stop()
            await self._drain()
        finally:
            reactor.stop()

    async def _drain(self) -> None:
        """Answer what is in flight, and send every socket elsewhere."""
        self.is_stopping = True
        self._port.doRead()  # take the connections that the kernel has already accepted
        self._port.stopListening()
        deadline = time.monotonic() + DRAIN_SECONDS
        while time.monotonic() < deadline:
            for protocol in self._open_connections():
                if isinstance(protocol, GameSocket):
                    protocol.ask_to_stop()
            await asyncio.sleep(QUIET_SECONDS)
            if not self._open_connections():
                return

    def _open_connections(self) -> list[Any]:
        return [each for each, state in self.connections.items() if "disconnected" not in state]

    def kill_all_applications(self) -> None:
        """Does nothing. Daphne's version fails on an ended application, and all end at exit."""

    def create_application(self, protocol: Any, scope: dict[str, Any]) -> Any:
        scope["root_path"] = ""  # Daphne lets any client set the root path with a header
        if scope["type"] == "websocket":
            own = protocol.extension = {
                "ping": protocol.ping,
                "send_at_once": protocol.send_at_once,
            }
            scope["extensions"] = {"websocket.http.response": {}, EXTENSION: own}
        return super().create_application(protocol, scope)

    async def handle_reply(self, protocol: Any, message: dict[str, Any]) -> None:
        is_backed_up = isinstance(protocol, GameSocket) and protocol.is_backed_up
        if is_backed_up or message.get("more_body"):
            await protocol.drain_or_drop()
        await super().handle_reply(protocol, message)


def work(listener: socket.socket, supervised: bool = False) -> None:
    # Objects loaded by now live for good, so spare the garbage collector walking them during play.
    gc.freeze()
    # A full collection stalls a busy server for a tenth of a second, so these are minutes apart.
    # The garbage of requests waits for one, so any further apart they would cost memory.
    gc.set_threshold(5000, 10, 10)
    # A move needs the GIL back after each trip to the database, and by default waits 5 ms for it.
    sys.setswitchinterval(0.0005)
    shortage: Any = Shortage()
    globalLogPublisher.addObserver(shortage)
    listener.listen(2048)  # after a failed start, the supervisor's socket is not listening
    Worker(listener, supervised).run()


if __name__ == "__main__":
    work(socket.socket(fileno=int(sys.argv[1])), supervised=True)
