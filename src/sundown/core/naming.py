"""The one rule for the names that people give: at a table, in a companion and in a pack.

A name may be in any script, with the joiners that it needs and emoji newer than this Python.
It must show as something, and two names that look alike are the same name.
"""

import re
import unicodedata

from sundown.core.errors import OptionError
from sundown.core.names import fold

# Letters and signs that are drawn as a gap: the Hangul fillers and the blank of Braille.
_GAPS = re.compile("[\\s\u115f\u1160\u3164\uffa0\u2800]+")
# Controls, halves of a character, what would turn round the text that follows, and bare breaks.
_JUNK = re.compile(
    "[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069\u00ad\u200b\u2060\ufeff]"
)
# The rest of Unicode's Default_Ignorable_Code_Point. They shape their neighbours, so they stay.
_UNSEEN = re.compile(
    "[\u034f\u061c\u17b4\u17b5\u180b-\u180f\u200c-\u200f\u2061-\u206f\ufe00-\ufe0f\ufff0-\ufffb"
    "\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)
# Scotland's flag differs from that of Wales only by such unseen tags.
_FLAG = re.compile("\U0001f3f4([\U000e0020-\U000e007e]+)\U000e007f")


def tidied(typed: str) -> str:
    r"""Text on one line, without stray spaces and controls.

    >>> tidied("\ufeff Calamity\n  Ja\u200bne ")
    'Calamity Jane'
    """
    return unicodedata.normalize("NFC", " ".join(_JUNK.sub("", _GAPS.sub(" ", typed)).split()))


def likeness(name: str) -> str:
    r"""What names that look alike share. It is empty for one that shows as nothing.

    >>> likeness("Ann\u200c") == likeness(" ANN"), likeness("\u3164\u200d")
    (True, '')
    """
    flagged = _FLAG.sub(lambda flag: "\U0001f3f4" + ascii(flag[1]), name)
    return fold(tidied(_UNSEEN.sub("", flagged)))


def clean_name(typed: str, longest: int) -> str:
    """The name, tidied.

    Raises:
        OptionError: If it shows as nothing, or has more than `longest` characters.
    """
    if len(typed) > 10 * longest or len(name := tidied(typed)) > longest:
        raise OptionError(f"that name is too long: the limit is {longest} characters")
    if not likeness(name):
        raise OptionError("a name is needed: type at least one character that can be seen")
    return name
