"""Keeps deeply nested text from the JSON reader.

Elsewhere that raises `RecursionError`. In a browser the stack overflows first, which ends Python.
"""

import re
from itertools import accumulate

from sundown.core.data import MAX_DEPTH
from sundown.core.errors import DataError

# Well above the limit, which each reader words better for its own kind of text.
_SAFE_DEPTH = 200
_NOT_A_BRACKET = re.compile(r'"(?:[^"\\]|\\.)*+"?|[^][{}"]+', re.DOTALL)


def refuse_deep_text(value: object) -> None:
    """Raise `DataError` if a text anywhere in a request's values would nest too deeply as JSON."""
    if isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            refuse_deep_text(inner)
    elif isinstance(value, str) and len(value) > _SAFE_DEPTH:
        steps = (1 if bracket in "[{" else -1 for bracket in _NOT_A_BRACKET.sub("", value))
        if any(depth > _SAFE_DEPTH for depth in accumulate(steps)):
            raise DataError(f"that text is nested too deeply: the limit is {MAX_DEPTH} levels")
