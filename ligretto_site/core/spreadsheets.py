"""CSV that a spreadsheet opens as it was meant."""

import csv
from collections.abc import Iterable
from io import StringIO

# Without this mark, Excel reads UTF-8 as some older encoding.
BYTE_ORDER_MARK = "\ufeff".encode()


def as_csv(rows: Iterable[Iterable[object]]) -> bytes:
    text = StringIO()
    csv.writer(text).writerows(map(_as_text, row) for row in rows)
    return text.getvalue().encode()


def _as_text(cell: object) -> object:
    """Prefixes an apostrophe to a cell that a spreadsheet would otherwise run as a formula."""
    is_risky = isinstance(cell, str) and cell.startswith(tuple("=+-@\t\r\n"))
    return f"'{cell}" if is_risky else cell
