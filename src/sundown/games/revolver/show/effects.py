"""How cards say their effects."""

from collections.abc import Sequence

from sundown.core.names import capital
from sundown.effects.grammar import Node
from sundown.games.revolver.rules.parts import Bandit, Entry, voice_of
from sundown.games.revolver.rules.pieces import LAW


def sentences(effects: Sequence[Node], owner: int | None = None, opening: str = "") -> str:
    """All that a card, a death or an ambush does. On a side's card, it speaks to that side."""
    voice = voice_of(LAW if owner is None else owner, owner)
    said = [capital(opening * clause.is_step + voice.say(clause)) for clause in effects]
    if len(said) == 2 and said[0] == said[1] and "," not in said[0]:
        return f"{said[0]}, twice."
    return " ".join(f"{sentence}." for sentence in said)


def stands_alone(entry: Entry) -> bool:
    """Whether its text says for itself when it counts."""
    own_words = isinstance(entry, Bandit) and entry.face.text
    return bool(own_words) or not all(clause.is_step for clause in entry.effects)


def text_of(entry: Entry, owner: int | None = None) -> str:
    """What is printed on it: the pack's own text, if it has one."""
    opening = "if shot, " if isinstance(entry, Bandit) and stands_alone(entry) else ""
    return entry.face.text or sentences(entry.effects, owner, opening)


def last_words(bandit: Bandit) -> str:
    """What a bandit's death does."""
    return bandit.face.text or sentences([clause for clause in bandit.effects if clause.is_step])
