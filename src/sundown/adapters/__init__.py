"""The games as `pettingzoo`, `gymnasium` and `openspiel` know them. Each needs its extra."""

from typing import TYPE_CHECKING

from sundown.core.lazy import on_first_access

if TYPE_CHECKING:
    from sundown.adapters import gymnasium, openspiel, pettingzoo

__all__ = ["gymnasium", "openspiel", "pettingzoo"]

__getattr__ = on_first_access(__name__, __all__)
