"""A proxy on loopback that makes a server seem far away."""

import asyncio
import time
from contextlib import contextmanager, suppress
from itertools import count

from tests.support import in_process
from tests.support.players import Site

LOOP = -1


@contextmanager
def at_a_distance(port, round_trip_ms, cuts_every=None):
    """Gives a Site that is reached through it. It can lose every nth reply, with its connection.

    The Site's `silence()` makes the connections that are open lose all that is sent, and stay open.
    """
    replies, silenced_at = count(1), [0.0]

    async def carry(reader, writer, may_cut=False):
        under_way, opened_at = asyncio.Queue(), time.monotonic()

        async def deliver():
            while True:
                due, data = await under_way.get()
                await asyncio.sleep(due - time.monotonic())
                if not data:
                    return writer.close()
                if opened_at > silenced_at[0]:
                    writer.write(data)

        delivering, data = asyncio.create_task(deliver()), True
        while data:
            data = b""
            with suppress(OSError):
                data = await reader.read(65536)
            if data and may_cut and next(replies) % cuts_every == 0:
                data = b""
            under_way.put_nowait((time.monotonic() + round_trip_ms / 2000, data))
        await delivering

    async def connected(from_client, to_client):
        try:
            from_server, to_server = await asyncio.open_connection("127.0.0.1", port)
        except OSError:
            to_client.close()
            return
        back = carry(from_server, to_client, may_cut=cuts_every is not None)
        await asyncio.gather(carry(from_client, to_server), back)

    loop = in_process.loop(LOOP)
    listening = asyncio.start_server(connected, "127.0.0.1", 0)
    proxy = asyncio.run_coroutine_threadsafe(listening, loop).result()
    site = Site(f"http://127.0.0.1:{proxy.sockets[0].getsockname()[1]}")
    site.silence = lambda: silenced_at.insert(0, time.monotonic())
    try:
        with site.http:
            yield site
    finally:
        loop.call_soon_threadsafe(proxy.close)
