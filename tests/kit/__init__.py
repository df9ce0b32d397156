"""The one test kit that every game passes. A game subclasses `GameKit` and describes itself."""

from tests.kit.basics import Basics
from tests.kit.bots import Bots
from tests.kit.records import Records
from tests.kit.rulebook import Rules
from tests.kit.secrets import Secrets
from tests.kit.shapes import Shapes
from tests.kit.spec import play, walk

__all__ = ["GameKit", "play", "walk"]


class GameKit(Basics, Records, Secrets, Shapes, Bots, Rules):
    """See `Spec` for what a subclass fills in."""
