import pytest

import sundown

EXTRA = [
    ("colt-express", {"players": 1, "belle": True}),
    ("colt-express", {"players": 5, "belle": True, "expert": True}),
    ("most-wanted", {"players": 3, "saloon": True, "dishonest_labor": True, "shootout": True}),
    ("revolver", {"prison": True}),
    ("whistle-mountain", {"players": 1}),
]
COUNTS = [(info.id, {"players": n}) for info in sundown.catalog() for n in info.players]
USUAL = [(info.id, {}) for info in sundown.catalog()]


def over(setups):
    ids = ["-".join([name, *(f"{k}={v}" for k, v in setup.items())]) for name, setup in setups]
    return pytest.mark.parametrize(("name", "setup"), setups, ids=ids)
