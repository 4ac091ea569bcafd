"""The folder in which each worker counts, and from which any of them sums /metrics."""

import logging
import os
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

from prometheus_client.multiprocess import mark_process_dead

logger = logging.getLogger(__name__)

VARIABLE = "PROMETHEUS_MULTIPROC_DIR"
ROOM_A_WORKER = 256 * 1024


class MetricsFolder:
    """The workers' shared metrics folder, which survives a cleaning of the temporary directory.

    A worker goes on counting in a file that has been deleted. So each file is kept open here too,
    and once deleted, it is copied back to its path again and again.
    """

    def __init__(self) -> None:
        self._path = Path(tempfile.mkdtemp(prefix="ligretto-metrics-"))
        self._files: dict[Path, int] = {}

    def environment(self) -> dict[str, str]:
        """Returns a new worker's environment, without the folder if unusable: play comes first."""
        try:
            self._make()
            # A worker memory-maps its files, and on a full disk a write to them would kill it.
            with tempfile.TemporaryFile(dir=self._path) as scratch:
                scratch.write(bytes(ROOM_A_WORKER))
        except OSError as error:
            logger.error("A worker will count its metrics alone: %s", error)
            return {name: value for name, value in os.environ.items() if name != VARIABLE}
        return {**os.environ, VARIABLE: str(self._path)}

    def mend(self) -> None:
        with suppress(OSError):  # the supervisor calls this again in a moment
            self._make()
            for path in set(self._path.glob("*.db")) - self._files.keys():
                self._files[path] = os.open(path, os.O_RDONLY)
            for path, descriptor in self._files.items():
                if not (status := os.fstat(descriptor)).st_nlink:
                    # Overwrite in place, so that a reader never finds the file truncated.
                    with open(os.open(path, os.O_WRONLY | os.O_CREAT, 0o600), "wb") as copy:
                        copy.write(os.pread(descriptor, status.st_size, 0))

    def forget(self, pid: int) -> None:
        """Drops a dead worker's open sockets from the metrics. Its counters stay in the sums."""
        self.mend()
        for path in [path for path in self._files if path.stem.endswith(f"_{pid}")]:
            os.close(self._files.pop(path))
        with suppress(OSError):
            mark_process_dead(pid, str(self._path))

    def close(self) -> None:
        for descriptor in self._files.values():
            os.close(descriptor)
        shutil.rmtree(self._path, ignore_errors=True)

    def _make(self) -> None:
        self._path.mkdir(mode=0o700, parents=True, exist_ok=True)
        if self._path.lstat().st_uid != os.geteuid():
            raise PermissionError(f"{self._path} now belongs to another user")
