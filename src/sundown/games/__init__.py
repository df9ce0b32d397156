"""The games. Each is one folder here and one line in `FOLDERS`."""

from sundown.core.lazy import on_first_access
from sundown.core.registry import register_module

FOLDERS: tuple[str, ...] = (
    "colt_express",
    "most_wanted",
    "motley_west",
    "revolver",
    "whistle_mountain",
)

_RELAXED = {
    "show_ticks": 18,
    "window_ticks": 25,
    "naming_ticks": 80,
    "verdict_ticks": 25,
    "last_ticks": 40,
}
# The daily deal goes round these: game, players, options, the opponents, and `hard`'s rollouts.
# Any change here changes every day's deal, past ones too.
DAILY: tuple[tuple[str, int, dict[str, bool | int], str, int], ...] = (
    ("colt-express", 4, {"belle": True}, "medium", 50),
    ("most-wanted", 4, {}, "medium", 200),
    ("revolver", 2, {"prison": True}, "medium", 60),
    ("motley-west", 3, _RELAXED, "easy", 1),
    ("whistle-mountain", 2, {}, "medium", 24),
)

for _folder in FOLDERS:
    register_module(_folder.replace("_", "-"), f"{__name__}.{_folder}")

__getattr__ = on_first_access(__name__, FOLDERS)
