"""Where a turn notice may go. A guest names the address, so it must not be just anywhere."""

import re
from collections.abc import Collection

from sundown.core.errors import OptionError
from sundown.core.names import quoted
from sundown.server.network import Origin

# Those of Chrome, Chromium and Firefox, and the domains of those of Safari and Edge.
_HOSTS = ("fcm.googleapis.com", "jmt17.google.com", "updates.push.services.mozilla.com")
_DOMAINS = (".push.apple.com", ".notify.windows.com")
# So narrow that no two readers of addresses can disagree about its host.
_ADDRESS = re.compile(
    r"(https?://[a-z0-9-]+(?:\.[a-z0-9-]+)*(?::\d{1,5})?)(/[\w.~%!$&'()*+,;=:@/?-]*)?", re.ASCII
)


def service_of(endpoint: str, named: Collection[Origin] = ()) -> Origin | None:
    """An endpoint's push service, if it is a known browser's or one that the host has `named`.

    >>> str(service_of("https://web.push.apple.com/abc"))
    'https://web.push.apple.com'
    >>> service_of("https://web.push.apple.com.example.org/abc") is None
    True
    """
    address = _ADDRESS.fullmatch(endpoint)
    origin = Origin.parse(address[1]) if address else None
    if origin is None or origin in named:
        return origin
    known = origin.name in _HOSTS or origin.name.endswith(_DOMAINS)
    return origin if known and origin == Origin.parse(f"https://{origin.name}") else None


def named_service(typed: str) -> Origin:
    """What the host gave as `--push-service`."""
    address = _ADDRESS.fullmatch(typed.strip().lower())
    origin = Origin.parse(address[1]) if address and address[2] in (None, "/") else None
    if origin is None:
        raise OptionError(
            "--push-service takes an address without a path, such as https://push.example.org,"
            f" not {quoted(typed)}"
        )
    return origin
