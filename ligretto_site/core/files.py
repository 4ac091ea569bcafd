"""Files that hold secrets: only their owner may read them, and none is left half written."""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

PRIVATE = 0o600


def make_private(file: Path | int) -> None:
    """Removes group and other permissions from a regular file, if it exists and we may."""
    with suppress(OSError):
        mode = os.stat(file).st_mode
        if stat.S_ISREG(mode) and mode & 0o077:
            os.chmod(file, mode & 0o700)


@contextmanager
def replacing(file: Path) -> Iterator[Path]:
    """Gives an empty, private draft, which takes the file's place only if the block succeeds."""
    target = Path(os.path.realpath(file))
    with TemporaryDirectory(prefix=".ligretto-draft-", dir=target.parent) as folder:
        draft = Path(folder, file.name)
        draft.touch(PRIVATE)
        yield draft
        _sync(draft)
        draft.replace(target)
    _sync(target.parent)


def _sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
