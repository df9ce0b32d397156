"""What a list shows of a table. It comes from the table's own row, so no game is loaded."""

import json
from collections.abc import Collection

from sundown.core.data import Json
from sundown.tables.rows import TableRow
from sundown.tables.seating import Seating


def summary(row: TableRow, keys: Collection[str] = ()) -> Json:
    """What a spectator may know, and which seats belong to these `keys`."""
    known = {"id": row.id, "round": row.round, "updated": row.updated, "due": row.due}
    try:
        party = json.loads(row.party)
        seating = Seating.from_data(party)
        acting = [seat for seat, _ in party["prompts"]]
        return {
            **known,
            "game": party["game"],
            "status": party["stage"],
            "names": seating.names,
            "acting": acting,
            "people": [s for s, place in enumerate(seating.places) if place.key and not place.bot],
            "yours": [s for s, place in enumerate(seating.places) if place.key in keys],
            "winners": party.get("winners"),
            "resigned": party.get("resigned", []),
        }
    except (ValueError, TypeError, LookupError, AttributeError):
        lists: Json = {key: [] for key in ("names", "acting", "people", "yours", "resigned")}
        return {**known, **lists, "game": "", "status": "unreadable", "winners": None}
