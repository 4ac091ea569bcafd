"""An answer that is made as it is sent."""

import asyncio
import zlib
from collections.abc import AsyncGenerator, Iterator
from contextlib import AbstractContextManager

from django.http import HttpResponseBase
from rest_framework.request import Request

from ligretto_site.core.problems import RateLimited
from ligretto_site.core.threads import Lane

CHUNK = 64 * 1024
GZIP_HEADER = 31


class Streamed(HttpResponseBase):
    streaming = True

    def __init__(self, first: bytes, rest: AsyncGenerator[bytes, None], content_type: str) -> None:
        super().__init__(content_type=content_type)
        self.first, self.rest = first, rest


async def streamed(
    request: Request,
    pieces: Iterator[bytes],
    content_type: str,
    lane: Lane,
    slot: AbstractContextManager[None],
) -> Streamed:
    """A chunk at a time, in the lane. The first is made now, while it can still be refused."""
    is_gzipped = "gzip" in request.META.get("HTTP_ACCEPT_ENCODING", "")
    chunks = _joined(pieces)
    rest = _made_in(lane, _gzipped(chunks) if is_gzipped else chunks, slot)
    response = Streamed(await anext(rest, b""), rest, content_type)
    response["Vary"] = "Accept, Accept-Encoding"
    response["X-Accel-Buffering"] = "no"  # or nginx would spool it all to disk
    if is_gzipped:
        response["Content-Encoding"] = "gzip"
    return response


def _joined(pieces: Iterator[bytes]) -> Iterator[bytes]:
    chunk = b""
    for piece in pieces:
        if len(chunk := chunk + piece) >= CHUNK:
            yield chunk
            chunk = b""
    yield chunk


def _gzipped(chunks: Iterator[bytes]) -> Iterator[bytes]:
    packer = zlib.compressobj(wbits=GZIP_HEADER)
    for chunk in chunks:
        yield packer.compress(chunk) + packer.flush(zlib.Z_SYNC_FLUSH)
    yield packer.flush()


async def _made_in(
    lane: Lane, chunks: Iterator[bytes], slot: AbstractContextManager[None]
) -> AsyncGenerator[bytes, None]:
    with slot:
        while True:
            try:
                chunk = await lane.run(lambda: next(chunks, None))
            except RateLimited:  # the lane is full of this client's other requests
                await asyncio.sleep(1)
                continue
            if chunk is None:
                return
            yield chunk
