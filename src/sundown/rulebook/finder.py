"""Ranks passages by how well they answer a question: BM25 over stems, with synonyms and typos."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from sundown.rulebook.wording import FILLER, SYNONYMS, Speller, stem, stems

# A word or a short phrase, as stems.
Term = tuple[str, ...]

LONGEST_TERM = 4
SATURATION = 1.2
LENGTH_MATTERS = 0.3
# What a match is worth, beside 1 for the question's own word in the text.
HEADING = 1.3
CONTEXT = 0.3
NEAR_MEANING = 0.9
SYNONYM = 0.75
# What is added for all of a heading, and for a figure when the question asks for one.
WHOLE_HEADING = 4.0
FIGURE = 1.0
# How much a passage loses for the words of the question that it lacks.
COVERAGE = 0.5

_FILLER = {stem(word) for word in FILLER}
_ASKS_FIGURE = {stems(f"how {word}") for word in ("many", "much", "long", "far")}


class Passage(NamedTuple):
    """`headings` are its title and questions that it answers. `cases` are words for those."""

    headings: Sequence[str]
    text: str
    context: str
    cases: str


def _telling(words: Term) -> Term:
    return tuple(word for word in words if word not in _FILLER)


def _meanings(other_names: Mapping[str, Sequence[str]]) -> dict[Term, dict[Term, float]]:
    """For a term that is asked, those that it may mean, and how surely."""
    meanings: dict[Term, dict[Term, float]] = defaultdict(dict)
    for group in SYNONYMS:
        terms = [stems(phrase) for phrase in group]
        for term in terms:
            # A phrase has fewer senses than a word.
            meanings[term].update(dict.fromkeys(terms, NEAR_MEANING if term[1:] else SYNONYM))
    for name, others in other_names.items():
        for other in others:
            meanings[stems(other)][stems(name)] = NEAR_MEANING
    return meanings


class Index:
    """`other_names` gives, for a word of the passages, what people also call it."""

    def __init__(self, passages: Sequence[Passage], other_names: Mapping[str, list[str]]) -> None:
        self._passages = passages
        self._meanings = _meanings(other_names)
        self._phrases = {term for key, meant in self._meanings.items() for term in (key, *meant)}
        self._headings = [[stems(heading) for heading in p.headings] for p in passages]
        self._strengths: dict[Term, dict[int, float]] = defaultdict(dict)
        texts = [stems(passage.text) for passage in passages]
        usual = sum(map(len, texts)) / max(len(texts), 1) or 1
        for place, text in enumerate(texts):
            self._add(place, text, len(text) / usual)
        own = [part for p in passages for part in (*p.headings, p.text, p.context, p.cases)]
        others = [phrase for group in (*other_names.values(), *SYNONYMS) for phrase in group]
        self._speller = Speller(" ".join(own + others))

    def _add(self, place: int, text: Term, length: float) -> None:
        headings = self._headings[place]
        damping = SATURATION * (1 - LENGTH_MATTERS + LENGTH_MATTERS * length)
        strengths: dict[Term, float] = defaultdict(float)
        for term, count in Counter(self._terms(text)).items():
            strengths[term] = count * (SATURATION + 1) / (count + damping)
        telling = (*headings, stems(self._passages[place].cases))
        for term in {term for words in telling for term in self._terms(words)}:
            strengths[term] += HEADING
        for term in set(self._terms(stems(self._passages[place].context))):
            strengths[term] += CONTEXT
        for term, strength in strengths.items():
            self._strengths[term][place] = strength

    def _terms(self, words: Term) -> list[Term]:
        """The words that are not filler, and the phrases that have a meaning of their own."""
        runs = (
            words[start : start + size]
            for size in range(2, LONGEST_TERM + 1)
            for start in range(len(words) - size + 1)
        )
        return [(word,) for word in _telling(words)] + [run for run in runs if run in self._phrases]

    def _rarity(self, term: Term) -> float:
        found = len(self._strengths.get(term, ()))
        return math.log(1 + (len(self._passages) - found + 0.5) / (found + 0.5))

    def read(self, question: str) -> Term:
        """The question's stems, with its typos mended."""
        return tuple(stem(word) for word in self._speller.corrected(question))

    def scores(self, asked: Term) -> dict[int, float]:
        """How well each passage that fits does so, by its place."""
        wants_figure = any(pair in _ASKS_FIGURE for pair in pairwise(asked))
        scores: dict[int, float] = defaultdict(float)
        meant_words: dict[str, float] = defaultdict(float)
        met: dict[int, set[str]] = defaultdict(set)
        for term in dict.fromkeys(self._terms(asked)):
            best: dict[int, float] = defaultdict(float)
            for meant, sureness in (self._meanings.get(term, {}) | {term: 1.0}).items():
                # A rare synonym must not outweigh the common word that was asked.
                worth = sureness * min(self._rarity(meant), self._rarity(term))
                for place, strength in self._strengths.get(meant, {}).items():
                    best[place] = max(best[place], worth * strength)
                for word in meant:
                    meant_words[word] = max(meant_words[word], sureness)
            for place, score in best.items():
                scores[place] += score
                met[place].update(_telling(term))
        for place in scores:
            passage = self._passages[place]
            shares = (self._share(heading, meant_words) for heading in self._headings[place])
            scores[place] += WHOLE_HEADING * max(shares) ** 2
            if wants_figure and re.search(r"\b\d", passage.text):
                scores[place] += FIGURE
            scores[place] *= (len(met[place]) / (len(set(_telling(asked))) or 1)) ** COVERAGE
        return scores

    def _share(self, heading: Term, meant_words: Mapping[str, float]) -> float:
        """How much of a heading the question covers, with rare words counting for more."""
        rarities = {word: self._rarity((word,)) for word in _telling(heading)}
        covered = sum(rarity * meant_words.get(word, 0) for word, rarity in rarities.items())
        return covered / (sum(rarities.values()) or 1)
