"""Data as JSON. A `Fragment` holds JSON that was encoded before."""

import sys

__all__ = ["Fragment", "encode", "joined"]

if sys.platform != "emscripten":
    import orjson
    from orjson import Fragment

    def encode(data: object) -> bytes:
        # orjson leaves room to spare at the end, and answers are kept for long.
        return bytes(memoryview(orjson.dumps(data, option=orjson.OPT_NON_STR_KEYS)))

else:  # The static site has no compiled libraries, and few readers.
    import json
    from dataclasses import asdict, dataclass

    @dataclass(frozen=True)
    class Fragment:
        contents: bytes

    def encode(data: object) -> bytes:
        return json.dumps(data, separators=(",", ":"), default=_plain).encode()

    def _plain(value: object) -> object:
        return json.loads(value.contents) if isinstance(value, Fragment) else asdict(value)


def joined(first: bytes, second: bytes) -> bytes:
    """One JSON object with the keys of two."""
    comma = b"" if b"{}" in (first, second) else b","
    return b"".join((memoryview(first)[:-1], comma, memoryview(second)[1:]))
