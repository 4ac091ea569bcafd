"""A game's record."""

from typing import Annotated, Final, Literal, NotRequired

from annotated_types import Ge, Le, MaxLen
from typing_extensions import TypedDict

from games.engine.rules import MOST_PAUSES, MOST_PLAYERS, MOST_ROUNDS
from games.engine.shuffle import Hash
from games.engine.view import ResultView
from games.shapes.games import DealtDeck, RoundStart, Seat, Status
from games.shapes.moves import MadeMove
from games.shapes.options import Rules
from games.shapes.review import Race
from ligretto_site.core.json import Json
from ligretto_site.core.shapes import Facts, Timestamp

FORMAT: Final = "ligretto-record"
# A record is of version 1 unless it has a handicap, which a reader of that would replay wrongly.
PLAIN_VERSION, HANDICAP_VERSION = 1, 2
LATEST_VERSION = HANDICAP_VERSION
# Options are only ever added at the end. A record from before one was added lacks it.
OPTIONS_IN_EVERY_RECORD = 11


class RecordedGame(TypedDict):
    id: str
    name: str
    created_at: Timestamp
    status: Status
    set_deals: bool
    imported: NotRequired[bool]
    """If so, the site only stored what a file claimed, and does not sign it."""
    preset: NotRequired[str]
    rules: Rules
    pauses: NotRequired[Annotated[int, Ge(0), Le(MOST_PAUSES)]]
    seats: Annotated[list[Seat], MaxLen(MOST_PLAYERS)]
    winners: list[int]


class Departure(TypedDict):
    """A seat left after the first deal."""

    seq: int
    at: Timestamp
    seat: int


class TimedMove(TypedDict):
    seq: int
    at: Timestamp
    seat: int
    move: MadeMove


class RecordedPause(TypedDict):
    seat: int
    started_seq: int
    started_at: Timestamp
    ended_seq: int
    ended_at: Timestamp


class PlayedRound(RoundStart):
    decks: list[DealtDeck]
    moves: list[TimedMove]


class EndedRound(PlayedRound):
    ended_seq: int
    ended_at: Timestamp
    result: ResultView
    races: NotRequired[list[Race]]
    """Optional, and not covered by the checksum."""
    pauses: NotRequired[Annotated[list[RecordedPause], MaxLen(MOST_PAUSES * MOST_PLAYERS)]]
    """Only if it had any. They are not covered by the checksum."""


class RecordedRound(EndedRound):
    checksum: Hash


class Heading(TypedDict):
    format: Literal["ligretto-record"]
    version: Annotated[int, Ge(1)]
    rules_version: Annotated[int, Ge(1)]
    game: RecordedGame
    departures: Annotated[list[Departure], MaxLen(MOST_PLAYERS)]


class SigningKey(TypedDict):
    key: Annotated[str, Facts(pattern="^[A-Za-z0-9_-]{43}$")]
    """A site's Ed25519 public key, in base64url with no padding."""


class Signature(SigningKey):
    """Ed25519, over the RFC 8785 form of the record without its `signature`."""

    value: Annotated[str, Facts(pattern="^[A-Za-z0-9_-]{86}$")]
    """In base64url with no padding."""


class Record(Heading):
    """A game's ended rounds, whole. `ligretto verify` replays one."""

    rounds: Annotated[list[RecordedRound], MaxLen(MOST_ROUNDS)]
    signature: NotRequired[Signature]


def record_schema() -> Json:
    """A JSON Schema that stands alone, and fits the records of every release."""
    from ligretto_site.core.json_schema import describe  # pydantic is large, and needed only here

    named = describe([Record], "#/$defs/")
    del named["Rules"]["required"][OPTIONS_IN_EVERY_RECORD:]
    named["Seat"]["required"].remove("automated")
    record = named.pop("Record")
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **record, "$defs": named}
