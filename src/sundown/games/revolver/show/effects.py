"""How cards say their effects."""

from sundown.core.names import capital
from sundown.effects.grammar import Node
from sundown.games.revolver.rules.parts import Entry, voice_of
from sundown.games.revolver.rules.pieces import LAW


def sentences(effects: tuple[Node, ...], owner: int | None = None) -> str:
    """All that a card, a death or an ambush does. On a side's card, it speaks to that side."""
    voice = voice_of(LAW if owner is None else owner, owner)
    said = [capital(voice.say(clause)) for clause in effects]
    if len(said) == 2 and said[0] == said[1] and "," not in said[0]:
        return f"{said[0]}, twice."
    return " ".join(f"{sentence}." for sentence in said)


def text_of(entry: Entry, owner: int | None = None) -> str:
    """What is printed on it: the pack's own text, if it has one."""
    return entry.face.text or sentences(entry.effects, owner)
