"""The workshop's fields for what `faces.py` reads, which every card with effects may have."""

from collections.abc import Sequence

from sundown.core.forms import Blank, blank


def face_blanks(pictures: Sequence[str]) -> list[Blank]:
    return [
        blank("text", "prose", "Shown instead of the sentence. It changes no rule."),
        blank("types", "text", "With commas between them. Effects can pick cards by type."),
        blank("picture", "picture", choices={name: name for name in pictures}),
        blank("id", "text", "How records write it. Leave it empty, and it is numbered for you."),
    ]
