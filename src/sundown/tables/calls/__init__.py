"""All that the page can ask, a module for each section of docs/http.md.

The server's routes and the static site's bridge both end here. A call takes a `Desk`, or a `Visit`
named `at`, and then the request's values by name. It gives JSON: as data, or already as bytes.
"""

from sundown.tables.calls import (
    advice,
    companions,
    days,
    games,
    history,
    hosting,
    packs,
    people,
    playing,
    records,
    workshop,
)
from sundown.tables.calls.desk import CALLS, Desk, Visit

__all__ = [
    "CALLS",
    "Desk",
    "Visit",
    "advice",
    "companions",
    "days",
    "games",
    "history",
    "hosting",
    "packs",
    "people",
    "playing",
    "records",
    "workshop",
]
