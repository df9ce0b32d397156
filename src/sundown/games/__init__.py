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

for _folder in FOLDERS:
    register_module(_folder.replace("_", "-"), f"{__name__}.{_folder}")

__getattr__ = on_first_access(__name__, FOLDERS)
