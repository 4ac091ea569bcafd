"""Keeps a command running when its output cannot be written, as under `| head`."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import Any, TextIO

from ligretto_site.environment import SetupError


class ForgivingFile(io.FileIO):
    """A descriptor whose writes never raise. It keeps the last error instead."""

    failure: OSError | None = None

    def write(self, data: Any) -> int:
        try:
            return super().write(data)
        except OSError as error:
            self.failure = error
            return len(data)


@contextmanager
def forgiving() -> Iterator[None]:
    """Defers output errors until the block ends. A closed pipe is ignored, and others reported."""
    (file, out), (_, err) = _reopen(sys.stdout), _reopen(sys.stderr)
    with redirect_stdout(out), redirect_stderr(err):
        yield
    out.flush()
    if file.failure and not isinstance(file.failure, BrokenPipeError):
        raise SetupError(f"The work is done, but its output was lost ({file.failure.strerror}).")


def discard() -> None:
    """Drops what is left in the buffer of standard output, which Python would fail to write."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)


def _reopen(stream: TextIO | None) -> tuple[ForgivingFile, TextIO]:
    """Reopens a stream so that writes never raise. It is None if it was closed at start-up."""
    if stream is None:
        file, encoding = ForgivingFile(os.devnull, "w"), "utf-8"
    else:
        file, encoding = ForgivingFile(stream.fileno(), "w", closefd=False), stream.encoding
    buffer = io.BufferedWriter(file)
    return file, io.TextIOWrapper(buffer, encoding, "backslashreplace", line_buffering=True)
