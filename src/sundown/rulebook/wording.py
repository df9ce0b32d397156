"""The English that the rules finder knows: word forms, filler, synonyms and typos."""

import re
import unicodedata
from collections import Counter

# Each first word stands for those after it, which no ending would lead back to it.
_FORMS = """
    be is are was were been am; have has had; do does did done; go goes went gone; get got gotten;
    shoot shot shots; win won; lose lost loss; pay paid; draw drew drawn; deal dealt;
    take took taken; give gave given; hide hid hidden; choose chose chosen choice choices;
    catch caught; steal stole stolen; build built; hold held; keep kept; lay laid; lie lying liar;
    die dying dead death deaths; tie tying; see saw seen; show shown; know knew known; run ran;
    rise rose risen; fall fell fallen; flee fled; meet met; buy bought; spend spent; make made;
    begin began begun; bring brought; beat beaten; break broke broken; freeze froze frozen;
    sink sank sunk; throw threw thrown; fight fought; rob robbery robberies robber; free freed;
    fail failure; man men; person people; scarf scarves; move movement moveable movable;
    succeed success successful; activate activation; promote promotion; cancel cancellation;
    resolve resolution; survive survival; rotate rotation; derail derailment; loser looser loosers;
    lose loosing; come came; ride rode; stand stood; leave leaving;
    use used using uses; player players;
    colour color colors colored; labor labour; defence defense; centre center; 2 two; 3 three;
    4 four; 5 five; 6 six sixes 6s; 7 seven; 8 eight; 9 nine; 10 ten; 1st first; 2nd second
"""

_FILLER = """
    a about actually again allowed also an and any anything as at be because but by can
    could d did do does for from get guy happen have he her here him his how i if
    in into is it its just let ll m many may me mean might much my need now of off ok on or our
    please possible re really rule s she should so some someone something still stuff such supposed
    than that the their them then there these they thing this those to us ve want we what when
    where whether which while who whose why will with work would you your im ive whats hows theres
    anybody anyone somebody well very yet u ur pls plz hey hi okay thanks wait um lol basically
"""

# The words of one group can stand for each other.
_SYNONYMS = """
    start, begin, opening, initial, setup, set up; first player, go first, start;
    end, over, finish, stop; stop, cancel, prevent, block, halt; win, victory, winner;
    beat, win, outrank, better, stronger; tie, level, equal, even, same score, same amount, a draw;
    tie, tiebreaker, tiebreak, same hand, same total, same number;
    score, point, vp, worth, value; prize, bonus, reward, award; pay, cost, price, spend, afford;
    penalty, lose, cost, punish, minus, negative; limit, maximum, max, cap, at most, up to;
    keep, hold, store, carry, own; gain, earn, receive, collect, obtain, take;
    empty, run out, out of, exhausted, none left, no more, gone; move, go, walk, run, travel, step;
    direction, which way, toward; distance, far, range; rise, raise, go up, increase;
    remove, come off, take off, take away, discard; discard, throw away, get rid, dump;
    look, see, peek, view, check, visible; secret, hidden, private, face down;
    reveal, show, turn up, turn over, flip, expose, face up; public, visible, open, known;
    turn, rotate, spin; mirror, flip; place, put, lay, play; choose, pick, select, decide;
    must, have to, compulsory, forced, mandatory, required; optional, may, decline, choose;
    refuse, decline, say no, reject; pass, skip, miss, avoid; power, ability, special, skill;
    fail, wrong, mistake, false, incorrect; succeed, right, correct; die, kill, eliminate;
    opponent, rival, enemy, other player, another player, someone else, whoever;
    alone, solo, solitaire, single player, by myself; nobody, no one, none;
    everyone, everybody, each player, all players;
    touch, adjacent, next to, beside, neighbour, border; beneath, under, underneath, below, buried;
    same, share, both; leftover, spare, remaining, unused, excess, extra;
    refill, replace, redraw, restock, replenish, top up, put new, new ones;
    shuffle, reshuffle; lowest, weakest, smallest; highest, best, most;
    simultaneous, same time, at once, together;
    free, no cost; join, enter, go in, go into, take part, participate; withdraw, leave;
    meet, run into, bump into, encounter, walk into; retreat, move back, go back; buy, purchase;
    not, no, never, without, nothing; not afford, not pay, too few, not enough, short of;
    truth, truthful, honest, true; lie, dishonest, untrue;
    lose a turn, miss a turn, skip a turn, lose her turn, sit out; both, two players, two of us;
    take back, undo, retrieve, pick back up, change my mind; run out, too few, not enough
"""

FILLER = frozenset(_FILLER.split())
SYNONYMS = [group.split(",") for group in _SYNONYMS.split(";")]

_NOT = re.compile(r"\b(?:cannot|(?:ca|do|does|did|is|are|has|have|wo|could)n['’]?t)\b")
_ENDING = re.compile(r"(?<=..)(?:ing|ed)$")


def _words(text: str) -> list[str]:
    """The words, without regard to case, accents or punctuation."""
    plain = unicodedata.normalize("NFKD", text.casefold())
    return re.findall(r"[a-z0-9]+", _NOT.sub("not", re.sub(r"[\u0300-\u036f]", "", plain)))


def _trimmed(word: str) -> str:
    if len(word) > 3:
        word = re.sub(r"ie[sd]$", "y", word) if len(word) > 4 else word
        word = re.sub(r"(?<![su])s$", "", word)
    root = _ENDING.sub("", word)
    if root != word and re.search("[aeiouy]", root) and not word.endswith("eed"):
        word = root if len(root) > 2 else root + "e"
    word = word.removesuffix("e") if len(word) > 3 else word
    return re.sub(r"(?<=..)([b-df-rt-z])\1$", r"\1", word)


_IRREGULAR = {form: root for root, *forms in map(str.split, _FORMS.split(";")) for form in forms}


def stem(word: str) -> str:
    """What the forms of a word share.

    >>> {stem(word) for word in ("rob", "robs", "robbed", "robbing", "robberies")}
    {'rob'}
    """
    return _trimmed(_IRREGULAR.get(word, word))


def stems(text: str) -> tuple[str, ...]:
    return tuple(stem(word) for word in _words(text))


def _slips(typed: str, word: str) -> int:
    """How many letters were added, dropped, changed or swapped.

    >>> _slips("marhsall", "marshal")
    2
    """
    rows = [list(range(len(word) + 1))]
    for i, letter in enumerate(typed, 1):
        row = [i]
        for j, meant in enumerate(word, 1):
            least = min(rows[-1][j] + 1, row[-1] + 1, rows[-1][j - 1] + (letter != meant))
            if i > 1 and j > 1 and (typed[i - 2], letter) == (meant, word[j - 2]):
                least = min(least, rows[-2][j - 2] + 1)
            row.append(least)
        rows.append(row)
    return rows[-1][-1]


class Speller:
    """Reads words as those of a text."""

    def __init__(self, text: str) -> None:
        self._counts = Counter(word for word in _words(text) if word not in FILLER)
        self._stems = {stem(word) for word in (*self._counts, *FILLER)}

    def corrected(self, typed: str) -> list[str]:
        """The words, with slips mended, halves joined and beginnings completed.

        >>> Speller("The Marshal robs a stagecoach").corrected("marhsall ro stage coach")
        ['marshal', 'ro', 'stagecoach']
        """
        words: list[str] = []
        for word in _words(typed):
            if words and words[-1] + word in self._counts and not {words[-1], word} & FILLER:
                words[-1] += word
            else:
                words.append(word)
        return [word if stem(word) in self._stems else self._guess(word) for word in words]

    def _guess(self, typed: str) -> str:
        if len(typed) < 4 or not typed.isalpha():
            return typed
        allowed = 1 if len(typed) < 7 else 2
        near = [
            (slips, -count, word)
            for word, count in self._counts.items()
            if len(word) > 3
            and abs(len(word) - len(typed)) <= allowed
            # People seldom slip on a first letter, but "right" and "fight" differ only there.
            and (word[0] in typed[:2] or word[1:] == typed or len(typed) > 5)
            and (slips := _slips(typed, word)) <= allowed
        ]
        begun = [word for word in self._counts if word.startswith(typed)]
        return min(near)[2] if near else min(begun, key=len, default=typed)
