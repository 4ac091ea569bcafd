"""Reading records from a file, however it was saved: one, or one a line, and perhaps gzipped."""

import gzip
import io
import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from itertools import count
from pathlib import Path
from typing import IO, Any, NamedTuple, cast

import jsonschema_rs

from games.engine import RULES_VERSION
from games.history import signatures
from games.history.replay import Fault, Replay
from games.history.strict import StrictReplay
from games.shapes.record import FORMAT, VERSION, Record, record_schema
from ligretto_site.core.giving_way import in_spells

LARGEST_MB = 128  # a record, once unpacked
GZIP = b"\x1f\x8b"


class Unreadable(Fault):
    """It is not even JSON."""


class Verified(NamedTuple):
    record: Record
    replay: Replay
    # What to put before a fault, in a file of several.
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
    """One at a time, so a file of any length will do."""
    try:
        for where, document in _documents(_as_text(file)):
            try:
                record = _as_record(document)
                replay = StrictReplay(record)
                replay.verify(record["rounds"])
                # This comes last, since the replay can say where a record was changed.
                signatures.check(record)
            except Fault as fault:
                raise Fault(f"{where}{fault}") from None
            yield Verified(record, replay, where)
    except UnicodeError:
        raise Unreadable("it is not JSON in UTF-8 or UTF-16. Download it again") from None
    except (OSError, EOFError, zlib.error):
        raise Unreadable("it is cut short or damaged. Download it again") from None


def unpacked(file: IO[bytes]) -> io.BufferedReader:
    raw: Any = file
    plain = io.BufferedReader(raw)
    if plain.peek(2)[:2] != GZIP:
        return plain
    raw = gzip.GzipFile(fileobj=plain)
    return io.BufferedReader(raw)


def _as_text(file: IO[bytes]) -> IO[str]:
    plain = unpacked(file)
    # This passes over a byte order mark too.
    return io.TextIOWrapper(plain, encoding=json.detect_encoding(plain.peek(4)[:4]))


def _documents(text: IO[str]) -> Iterator[tuple[str, Any]]:
    most = LARGEST_MB * 2**20

    def within_limit(read: str) -> str:
        if len(read) > most:
            raise Fault(f"it is larger than {LARGEST_MB} MB, which no record is")
        return read

    first = within_limit(text.readline(most + 1))
    try:
        document = _parse(first, line=1)
    except Unreadable:  # it is not one a line
        yield "", _parse(within_limit(first + text.read(most + 1 - len(first))), line=1)
        return
    where = ""
    lines = enumerate(iter(lambda: within_limit(text.readline(most + 1)), ""), start=2)
    for number, line in in_spells(lines):
        if not line.isspace():
            yield where or "line 1: ", document
            where, document = f"line {number}: ", _parse(line, number)
    yield where, document


def _parse(text: str, line: int) -> Any:
    spells = in_spells(count())

    def in_its_turn(fields: list[tuple[str, Any]]) -> dict[str, Any]:
        """Without a call to Python now and then, the parser would keep every other thread out."""
        next(spells)
        parsed = dict(fields)
        if len(parsed) < len(fields):
            # Programs differ in which of the two they read, and only one would have been checked.
            raise Fault(f"the record that begins on line {line} has one field twice")
        return parsed

    try:
        return json.loads(text, parse_float=_number, object_pairs_hook=in_its_turn)
    except json.JSONDecodeError as error:
        place = f"line {line + error.lineno - 1}, column {error.colno}"
        raise Unreadable(f"it is cut short or is not JSON ({place}). Download it again") from None
    except (ValueError, RecursionError):
        raise Unreadable("it is not JSON in UTF-8 or UTF-16. Download it again") from None


def _number(text: str) -> float | int:
    """JSON makes no difference between 3.0 and 3, and some tools write the first."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _as_record(record: Any) -> Record:
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        raise Fault("this is not a Ligretto record. Get one from /api/v1/games/{id}/record")
    for name, known in (("version", VERSION), ("rules_version", RULES_VERSION)):
        if type(record.get(name)) is int and record[name] > known:
            raise Fault(f"its {name} is later than {known}. Upgrade ligretto to read it")
    all_but_moves, a_move = _validators()
    _validate(all_but_moves, record, [])
    for number, round in enumerate(record["rounds"]):
        for index, move in enumerate(in_spells(round["moves"])):
            _validate(a_move, move, ["rounds", number, "moves", index])
    return cast(Record, record)


@cache
def _validators() -> tuple[Any, Any]:
    """Moves are checked one by one, so that other threads can run between them."""
    schema = record_schema()
    move = {**schema["$defs"]["RecordedRound"]["properties"]["moves"].pop("items")}
    move["$defs"] = schema["$defs"]
    make = jsonschema_rs.Draft202012Validator
    return make(schema, mask="it"), make(move, mask="it")


def _validate(validator: Any, value: Any, path: list[str | int]) -> None:
    try:
        validator.validate(value)
    except jsonschema_rs.ValidationError as error:
        is_move = error.instance_path[-1:] == ["move"]
        reason = "it is not a move" if is_move else error.message
        raise Fault(f"{_place([*path, *error.instance_path])}: {reason}") from None
    except ValueError:
        raise Fault("it holds text or nesting that no record has") from None


def _place(path: list[str | int]) -> str:
    match path:
        case ["rounds", int(round), "moves", int(move), *_]:
            return f"round {round + 1}, move {move + 1}"
        case ["rounds", int(round), *rest]:
            return f"round {round + 1} {'.'.join(map(str, rest))}".strip()
    return ".".join(map(str, path)) or "record"
