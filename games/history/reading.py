"""Reading records from a file, however it was saved: one, or one a line, and perhaps gzipped."""

import gzip
import io
import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, partial
from itertools import chain
from pathlib import Path
from typing import IO, Any, NamedTuple, cast

import jsonschema_rs

from games.engine import RULES_VERSION
from games.history import signatures
from games.history.replay import Fault, Replay
from games.history.strict import MOST_EVENTS, StrictReplay
from games.shapes.record import FORMAT, LATEST_VERSION, Record, record_schema

LARGEST = 128 * 2**20  # a record, once unpacked
MOST_BLANK = 2**20
# A move is two objects, with up to seven commas.
MOST_CONTAINERS, MOST_VALUES = 2 * MOST_EVENTS, 7 * MOST_EVENTS
GZIP = b"\x1f\x8b"


class Unreadable(Fault):
    """A file that cannot be read, or is not even JSON."""


class Verified(NamedTuple):
    record: Record
    replay: Replay
    # The prefix for a fault's message, such as "line 3: ", in a file of several records.
    where: str


@contextmanager
def opened(path: Path) -> Iterator[IO[bytes]]:
    try:
        file = path.open("rb")
    except OSError as error:
        raise Unreadable(f"cannot be read: {error.strerror}") from None
    with file:
        yield file


def verified(file: IO[bytes]) -> Iterator[Verified]:
    """Yields a file's records, verifying one at a time, so that a file of any length will do."""
    try:
        for where, document in _documents(_as_text(file)):
            try:
                record = _as_record(document)
                replay = StrictReplay(record)
                replay.verify(record["rounds"])
                # Check the signature last, since the replay can say where a record was changed.
                signatures.check(record)
            except Fault as fault:
                raise Fault(f"{where}{fault}") from None
            yield Verified(record, replay, where)
    except UnicodeError:
        raise Unreadable("it is not JSON in UTF-8 or UTF-16. Download it again") from None
    except (OSError, EOFError, zlib.error):
        raise Unreadable("it is cut short or damaged. Download it again") from None
    except MemoryError:
        raise Fault("it needs more memory than there is") from None


def unpacked(file: IO[bytes]) -> io.BufferedReader:
    raw: Any = file
    plain = io.BufferedReader(raw)
    if plain.peek(2)[:2] != GZIP:
        return plain
    raw = gzip.GzipFile(fileobj=plain)
    return io.BufferedReader(raw)


def _as_text(file: IO[bytes]) -> IO[str]:
    plain = unpacked(file)
    # The detected encoding also skips a byte order mark.
    return io.TextIOWrapper(plain, encoding=json.detect_encoding(plain.peek(4)[:4]))


def _documents(text: IO[str]) -> Iterator[tuple[str, Any]]:
    """Yields each JSON document with its place: one on any number of lines, or one per line."""
    lines = _lines(text)
    number, first = next(lines, (1, ""))
    later_number, second = next(lines, (0, ""))
    if not second:
        yield "", _parse(first, number)
    elif _is_a_whole_record(first) or _is_a_whole_record(second):
        for at, line in chain([(number, first), (later_number, second)], lines):
            yield f"line {at}: ", _parse(line, at)
    else:
        start = first + "\n" * (later_number - number - 1) + second
        yield "", _parse(_within_limit(start + text.read(max(0, LARGEST + 1 - len(start)))), number)


def _is_a_whole_record(line: str) -> bool:
    """Whether a line looks like a whole record. It is not parsed, since it may be damaged."""
    return line.lstrip().startswith("{") and line.rstrip().endswith("}") and FORMAT in line


def _lines(text: IO[str]) -> Iterator[tuple[int, str]]:
    """The lines that are not blank, with their numbers."""
    blank = 0
    for number, line in enumerate(iter(partial(text.readline, LARGEST + 1), ""), start=1):
        blank = blank + len(line) if line.isspace() else 0
        if blank > MOST_BLANK:
            raise Fault(f"line {number}: it has over a megabyte of blank lines, as no export has")
        if not blank:
            yield number, _within_limit(line)


def _within_limit(text: str) -> str:
    if len(text) > LARGEST:
        raise Fault(f"it is larger than {LARGEST // 2**20} MB, which no record is")
    return text


def _parse(text: str, line: int) -> Any:
    def without_repeats(fields: list[tuple[str, Any]]) -> dict[str, Any]:
        parsed = dict(fields)
        if len(parsed) < len(fields):
            # Parsers differ in which duplicate key they read, and only one would have been checked.
            raise Fault(f"the record that begins on line {line} has one field twice")
        return parsed

    # Once parsed, a value can take thirty times the room of its text.
    if text.count("{") + text.count("[") > MOST_CONTAINERS or text.count(",") > MOST_VALUES:
        raise Fault(f"what begins on line {line} has more parts than any record has")
    try:
        return json.loads(text, parse_float=_number, object_pairs_hook=without_repeats)
    except json.JSONDecodeError as error:
        # An error at the very end is on the last line that holds anything.
        error = json.JSONDecodeError("", text, min(error.pos, len(text.rstrip())))
        place = f"line {line + error.lineno - 1}, column {error.colno}"
        raise Unreadable(f"it is cut short or is not JSON ({place}). Download it again") from None
    except (ValueError, RecursionError):
        raise Unreadable("it is not JSON in UTF-8 or UTF-16. Download it again") from None


def _number(text: str) -> float | int:
    """Parses a JSON float, as an int if it is whole, since some tools write 3 as 3.0."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _as_record(record: Any) -> Record:
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        raise Fault("this is not a Ligretto record. Get one from /api/v1/games/{id}/record")
    for name, known in (("version", LATEST_VERSION), ("rules_version", RULES_VERSION)):
        if type(record.get(name)) is int and record[name] > known:
            raise Fault(f"its {name} is later than {known}. Upgrade ligretto to read it")
    _validate(record)
    return cast(Record, record)


@cache
def _validator() -> Any:
    return jsonschema_rs.Draft202012Validator(record_schema(), mask="it")


def _validate(record: Any) -> None:
    try:
        _validator().validate(record)
    except jsonschema_rs.ValidationError as error:
        is_move = error.instance_path[-1:] == ["move"]
        reason = "it is not a move" if is_move else error.message
        raise Fault(f"{_place(error.instance_path)}: {reason}") from None
    except ValueError:
        raise Fault("it holds text or nesting that no record has") from None


def _place(path: list[str | int]) -> str:
    match path:
        case ["rounds", int(round), "moves", int(move), *_]:
            return f"round {round + 1}, move {move + 1}"
        case ["rounds", int(round), *rest]:
            return f"round {round + 1} {'.'.join(map(str, rest))}".strip()
    return ".".join(map(str, path)) or "record"
