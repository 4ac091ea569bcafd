"""A socket's count of unsent bytes, on Twisted's real transport and a kernel that the test runs."""

import asyncio
from types import SimpleNamespace
from unittest import mock

import pytest
from daphne.ws_protocol import WebSocketFactory
from hypothesis import given
from hypothesis import strategies as st
from twisted.internet.abstract import FileDescriptor
from twisted.internet.address import IPv4Address
from twisted.internet.main import CONNECTION_DONE
from twisted.internet.testing import MemoryReactorClock
from websockets.frames import Frame, Opcode

from ligretto_site.server import sockets
from ligretto_site.server.sockets import (
    MOST_UNSENT,
    STALLED_SECONDS,
    GameSocket,
    short_payload,
    text_frame,
)

HANDSHAKE = (
    b"GET / HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n\r\n"
)
PLENTY = 2**30


class Transport(FileDescriptor):
    connected = True
    room, taken = 0, b""
    getHandle = setTcpNoDelay = mock.Mock()

    def getPeer(self):
        return IPv4Address("TCP", "127.0.0.1", 80)

    getHost = getPeer

    def writeSomeData(self, data):
        part = bytes(data[: self.room])
        self.room, self.taken = self.room - len(part), self.taken + part
        return len(part)

    def take(self, room):
        self.room = room
        return self.doWrite()

    def abortConnection(self):
        self.connected = False


@pytest.fixture
def socket():
    """Open, with its handshake sent."""
    server = mock.Mock(proxy_forwarded_address_header=None)
    factory = WebSocketFactory(server, reactor=MemoryReactorClock())
    factory.setProtocolOptions(openHandshakeTimeout=0)
    factory.protocol = GameSocket
    socket = factory.buildProtocol(None)
    socket._raw_query_string = b""
    socket.makeConnection(Transport(factory.reactor))
    socket.dataReceived(HANDSHAKE)
    socket.serverAccept()
    socket.transport.take(PLENTY)
    assert socket.transport.taken.startswith(b"HTTP/1.1 101")
    socket.transport.room, socket.transport.taken = 0, b""
    return socket


def send(socket, text):
    async def one_turn():
        socket.serverSend(text)
        await asyncio.sleep(0)

    asyncio.run(one_turn())


def test_a_frame_goes_straight_to_the_kernel_unless_it_would_overtake_another(socket):
    transport = socket.transport
    transport.room = 3
    send(socket, "first")
    transport.room = PLENTY
    send(socket, "second")
    assert transport.taken == text_frame("first")[:3]
    transport.take(PLENTY)
    send(socket, "third")
    assert transport.taken == b"".join(map(text_frame, ["first", "second", "third"]))


def test_pongs_that_nobody_reads_do_not_pile_up(socket):
    for _ in range(5000):
        socket.onPing(b"x" * 125)
    while socket.is_backed_up:
        socket.transport.take(PLENTY)
    assert MOST_UNSENT < len(socket.transport.taken) <= MOST_UNSENT + 127


@pytest.mark.parametrize(("bytes_a_second", "is_kept"), [(2000, True), (0, False)])
def test_a_slow_reader_is_waited_for_and_a_stopped_one_is_not(
    socket, monkeypatch, bytes_a_second, is_kept
):
    send(socket, "x" * 2 * MOST_UNSENT)
    seconds = []

    async def a_second_passes(_):
        seconds.append(socket.transport.take(bytes_a_second))
        assert len(seconds) < 1000

    monkeypatch.setattr(sockets, "time", SimpleNamespace(monotonic=lambda: len(seconds)))
    monkeypatch.setattr(sockets, "asyncio", SimpleNamespace(sleep=a_second_passes))
    asyncio.run(socket.drain_or_drop())
    assert (socket.transport.connected, len(seconds) > STALLED_SECONDS) == (is_kept, True)


def test_the_count_does_not_keep_a_closed_connection_open(socket):
    send(socket, "last")
    socket.dropConnection(abort=False)
    assert socket.transport.take(PLENTY) is CONNECTION_DONE


@given(st.binary(max_size=1100), st.binary(max_size=3), st.integers(0, 3))
def test_only_one_whole_short_frame_is_read_without_autobahn(payload, extra, missing):
    frame = Frame(Opcode.TEXT, payload).serialize(mask=True)
    sent = frame + extra if extra else frame[: len(frame) - missing]
    is_read = sent == frame and len(frame) < 1024
    assert short_payload(sent) == (payload if is_read else None)
    assert short_payload(Frame(Opcode.TEXT, payload).serialize(mask=False)) is None
