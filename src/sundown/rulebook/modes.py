"""A game's modes, such as a solo mode or a variant, and how they steer the finder."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from sundown.rulebook.wording import stems

# What a mode's rules count for, beside 1 for those of the base game.
ASKED_FOR = 1.25
IN_PLAY = 1.0
PERHAPS = 0.7
NOT_IN_PLAY = 0.5
# A rule's lead over the one that it takes the place of.
LEAD = 1.05


@dataclass(frozen=True)
class Mode:
    """An entry of `[modes]` in a `wording.toml`.

    Attributes:
        when: The options, or the number of `players`, with which it is played.
        cues: Words by which a question asks for it.
        rules: Its rules, by id or by the letters of their ids.
        sections: More of its rules, by the section that they fill.
        overrules: For one of its rules, the base rules that then no longer hold.
        own: The same for what an automa does its own way, while the players keep the base rule.
    """

    when: Mapping[str, bool | int]
    cues: Sequence[str]
    rules: Sequence[str] = ()
    sections: Sequence[str] = ()
    overrules: Mapping[str, Sequence[str]] = field(default_factory=dict)
    own: Mapping[str, Sequence[str]] = field(default_factory=dict)

    def has(self, rule_id: str, section: str) -> bool:
        return (
            bool({rule_id, rule_id.partition("-")[0]} & {*self.rules}) or section in self.sections
        )

    def weight(self, asked: Sequence[str], table: Mapping[str, bool | int]) -> float:
        """`asked` is the question's stems, and `table` as much as is known of how it is played."""
        question = f" {' '.join(asked)} "
        if any(f" {' '.join(stems(cue))} " in question for cue in self.cues):
            return ASKED_FOR
        if not self.when.keys() <= table.keys():
            return PERHAPS
        return IN_PLAY if self.when.items() <= table.items() else NOT_IN_PLAY


def steered(
    scores: Mapping[str, float],
    sections: Mapping[str, str],
    weights: Sequence[tuple[Mode, float]],
) -> dict[str, float]:
    """Each rule's score, once the modes have had their say. Both tables are by rule id."""
    found = {}
    for rule_id, score in scores.items():
        mine = (weight for mode, weight in weights if mode.has(rule_id, sections[rule_id]))
        found[rule_id] = score * max(mine, default=1.0)
    for mode, weight in weights:
        if weight < IN_PLAY:
            continue
        for rule_id, bases in (
            *mode.overrules.items(),
            *(mode.own.items() if weight == ASKED_FOR else ()),
        ):
            inherited = LEAD * max(found.get(base, 0) for base in bases)
            if inherited > found.get(rule_id, 0):
                found[rule_id] = inherited
    return found
