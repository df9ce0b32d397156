"""Secrets, ids, and who a secret makes its holder."""

import base64
import hashlib
import hmac
import re
import secrets
from dataclasses import dataclass

# Without look-alikes, as people read a table's link aloud. Twelve of them make 59 bits.
_ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
_ID_LENGTH = 12
_ID = re.compile(f"[{_ID_LETTERS}]{{{_ID_LENGTH}}}")


@dataclass(frozen=True)
class Asker:
    """Who makes a request. With neither field set, a spectator.

    Attributes:
        key: The hash of a person's token.
    """

    key: str | None = None
    host: bool = False


def new_token() -> str:
    return secrets.token_urlsafe(24)


def derived_token(secret: str, retry_key: str) -> str:
    """The token for a request that may come twice, even across a restart, without storing it."""
    digest = hmac.digest(
        secret.encode(errors="replace"), retry_key.encode(errors="replace"), "sha256"
    )
    return base64.urlsafe_b64encode(digest[:24]).decode()


def hashed(token: str) -> str:
    """What is stored of a token. Tokens are random, so a salt or a slow hash would add nothing."""
    return hashlib.sha256(token.encode("utf-8", "replace")).hexdigest()


def new_table_id() -> str:
    return "".join(secrets.choice(_ID_LETTERS) for _ in range(_ID_LENGTH))


def is_table_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None


def new_id() -> str:
    """An id for a prompt or a clock. It is random, since a counter would tell of hidden moves."""
    return secrets.token_hex(8)
