"""Reading the operator's settings. A bad one is a SetupError that says what to do."""

import os
import re
import secrets
import tempfile
from contextlib import suppress
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Any

import platformdirs

from ligretto_site.core.files import PRIVATE, make_private

# How long a request waits for a lock before it is answered with a 503.
LOCK_SECONDS = 2

SQLITE_FILE, KEY_FILE = "ligretto.sqlite3", "secret_key"
MIGRATION_LOCK, SERVER_LOCK = "migration.lock", "server.lock"


class SetupError(Exception):
    """The server cannot start like this. The message is one line for the operator."""


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def words(name: str, default: str = "") -> list[str]:
    return text(name, default).replace(",", " ").split()


def switch(name: str, default: bool) -> bool:
    value = text(name, "on" if default else "off").lower()
    if value not in ("on", "off", "true", "false", "1", "0"):
        raise SetupError(f"{name} is {value!r}. Set it to on or off.")
    return value in ("on", "true", "1")


def choice(name: str, choices: tuple[str, ...]) -> str:
    value = text(name, choices[0]).lower()
    if value not in choices:
        raise SetupError(f"{name} is {value!r}. Set it to one of {', '.join(choices)}.")
    return value


def whole(name: str, default: int, most: int) -> int:
    value = text(name, str(default))
    if not re.fullmatch("[0-9]{1,9}", value) or int(value) > most:
        raise SetupError(f"{name} is {value!r}. Set it to a number from 0 to {most}.")
    return int(value)


def line(name: str, default: str = "") -> str:
    value = text(name, default)
    if len(value) > 100 or not value.isprintable():
        raise SetupError(f"Set {name} to one line of at most 100 characters.")
    return value


def networks(name: str) -> list[IPv4Network | IPv6Network]:
    try:
        return [ip_network(word, strict=False) for word in words(name)]
    except ValueError:
        raise SetupError(f"Set {name} to addresses or networks, such as 10.0.0.0/8.") from None


def origins(name: str) -> list[str]:
    listed = [word.rstrip("/") for word in words(name, "*")]
    if listed != ["*"] and not all(re.fullmatch(r"https?://[^/]+", each) for each in listed):
        raise SetupError(f"Set {name} to * or to origins, such as https://example.org.")
    return listed


def data_path() -> Path:
    """Returns the data folder's path, without creating the folder."""
    default = platformdirs.user_data_dir("ligretto", appauthor=False)
    return Path(text("LIGRETTO_DATA_DIR", default)).expanduser().absolute()


def data_files() -> list[Path]:
    """Lists every file the server may keep in the data folder, resolving links as SQLite does."""
    names = (SQLITE_FILE, KEY_FILE, MIGRATION_LOCK, SERVER_LOCK)
    database, *others = (os.path.realpath(data_path() / name) for name in names)
    journals = [database + ending for ending in ("-wal", "-shm", "-journal")]
    return [Path(name) for name in (database, *journals, *others)]


def data_dir() -> Path:
    """The data folder, made if need be. Files that were copied into it are made private."""
    folder = data_path()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise _unusable(folder, error) from None
    for file in data_files():
        make_private(file)
    return folder


def secret_key() -> str:
    if given := text("LIGRETTO_SECRET_KEY"):
        return given
    file = data_dir() / KEY_FILE
    try:
        if not file.exists():
            _write_once(file, secrets.token_urlsafe(48))
        key = file.read_text().strip()
    except OSError as error:
        raise _unusable(file.parent, error) from None
    if not key:
        raise SetupError(f"{file} is empty. Delete it, and a new key will be made.")
    return key


def _write_once(file: Path, content: str) -> None:
    """Creates the file atomically, unless another server has just done so."""
    with tempfile.NamedTemporaryFile("w", dir=file.parent) as draft:
        draft.write(content)
        draft.flush()
        os.fsync(draft.fileno())
        with suppress(FileExistsError):
            os.link(draft.name, file)


def _unusable(folder: Path, error: OSError) -> SetupError:
    return SetupError(
        f"Cannot use the data folder {folder} ({error.strerror}). "
        "Set LIGRETTO_DATA_DIR to a folder that you can write to."
    )


def redis_url() -> str:
    """REDIS_URL without `decode_responses`, which would make text of the layer's bytes."""
    address, _, query = text("REDIS_URL").partition("?")
    options = [each for each in query.split("&") if each and not each.startswith("decode_resp")]
    return f"{address}?{'&'.join(options)}" if options else address


def database() -> dict[str, Any]:
    url = text("DATABASE_URL")
    lasting = {"CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True}
    return {**(_postgresql(url) if url else _sqlite()), **lasting}


def _sqlite() -> dict[str, Any]:
    file = data_dir() / SQLITE_FILE
    try:
        # Create the file first, or SQLite would make it world-readable. Journals copy its mode.
        if not file.exists():
            file.touch(PRIVATE)
    except OSError as error:
        raise _unusable(file.parent, error) from None
    return {
        "ENGINE": "ligretto_site.core.database.sqlite",
        "NAME": str(file),
        "OPTIONS": {
            # SQLite has no row locks. Taking its write lock at BEGIN stands in for them.
            "transaction_mode": "IMMEDIATE",
            "timeout": LOCK_SECONDS,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        },
    }


def _postgresql(url: str) -> dict[str, Any]:
    import dj_database_url

    advice = "Set DATABASE_URL to postgres://user:password@host:5432/name, or unset it for SQLite."
    if not url.startswith(("postgres://", "postgresql://")):
        raise SetupError(advice)
    try:
        config = dict(dj_database_url.parse(url))
    except ValueError:
        raise SetupError(f"{advice} Percent-encode special characters in the password.") from None
    if not config["NAME"]:
        raise SetupError(advice)
    given: Any = config.get("OPTIONS", {})
    # With binding on the server, a move's statements can be planned once for each connection.
    usual = {"connect_timeout": 3, "tcp_user_timeout": 10_000, "server_side_binding": True}
    return {**config, "ENGINE": "ligretto_site.core.database.postgresql", "OPTIONS": usual | given}
