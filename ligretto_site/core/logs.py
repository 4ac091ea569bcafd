"""The log format: one JSON object per line, with secrets redacted."""

import logging
import re
from contextvars import ContextVar
from datetime import UTC, datetime

import orjson

request_id: ContextVar[str | None] = ContextVar("request_id", default=None)

SECRETS = re.compile(
    r"(?:lig|inv)_[0-9a-f]+"  # tokens and invites
    r"|[0-9]+-[0-9a-z]{6}-[0-9a-f]{32}"  # the token in an emailed link
    r"|[0-9a-f]{48,}"  # seeds
    r"|(?<=^DETAIL:).*|(?<=^CONTEXT:).*",  # where PostgreSQL quotes a row, hidden cards and all
    re.MULTILINE,
)


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "at": datetime.fromtimestamp(record.created, UTC),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": _clean(record.getMessage()),
            "request_id": request_id.get(),
        }
        for name, value in getattr(record, "fields", {}).items():
            line[name] = _clean(value) if isinstance(value, str) else value
        if record.exc_info:
            line["error"] = _clean(self.formatException(record.exc_info))
        return orjson.dumps(line, option=orjson.OPT_UTC_Z).decode()


def _clean(text: str) -> str:
    return SECRETS.sub("[hidden]", text).encode(errors="replace").decode()
