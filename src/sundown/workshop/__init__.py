"""What the page's workshop asks of Python: a pack's fields, its mistakes, and bots to try it.

Its modules load on first use, as most visits never open the workshop.
"""

from typing import TYPE_CHECKING

from sundown.core.lazy import on_first_access

__all__ = ["checking", "drafts", "layout", "trial"]

if TYPE_CHECKING:
    from sundown.workshop import checking, drafts, layout, trial
else:
    __getattr__ = on_first_access(__name__, __all__)
