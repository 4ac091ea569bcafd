"""Text that must stay on one line, since clients print it."""

import re

# Control characters, line and paragraph separators, and the marks that reorder the rest of a line.
CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")
NOT_ONE_LINE = "Send one line, with no control characters."


def one_line(text: str) -> str:
    """Turns control characters into spaces, in text we cannot refuse, such as an old record's."""
    return CONTROLS.sub(" ", text)
