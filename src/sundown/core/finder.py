"""Ranks passages by how well they answer a question: BM25 over stems, with synonyms and typos."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from sundown.core.wording import FILLER, SYNONYMS, slips, stem, stems, words_in

# A word or a short phrase, as stems.
Term = tuple[str, ...]

LONGEST_TERM = 4
SATURATION = 1.2
LENGTH_MATTERS = 0.5
# What a match is worth, beside 1 for the question's own word in the text.
TITLE = 0.8
WHOLE_TITLE = 3.0
CONTEXT = 0.3
OTHER_NAME = 0.9
SYNONYM = 0.6
PHRASE = 0.9
GUESS = 0.8
NEIGHBOURS = 0.3
# Passages below this share of the best score are left out.
WEAKEST = 0.3

_FILLER = {stem(word) for word in FILLER}


class Passage(NamedTuple):
    title: str
    text: str
    context: str
    weight: float


def _terms(words: Term) -> Iterator[Term]:
    for start in range(len(words)):
        for end in range(start + 1, min(start + LONGEST_TERM, len(words)) + 1):
            yield words[start:end]


def _telling(words: Term) -> Term:
    return tuple(word for word in words if word not in _FILLER)


class Index:
    """`other_names` gives, for a word of the passages, what people also call it, with commas."""

    def __init__(self, passages: Sequence[Passage], other_names: Mapping[str, str]) -> None:
        self._meanings: dict[Term, dict[Term, float]] = defaultdict(dict)
        for group in SYNONYMS:
            terms = [stems(phrase) for phrase in group]
            for term in terms:
                self._meanings[term].update(dict.fromkeys(terms, PHRASE if term[1:] else SYNONYM))
        for name, others in other_names.items():
            for other in others.split(","):
                self._meanings[stems(other)][stems(name)] = OTHER_NAME
        self._phrases = {term for key, meant in self._meanings.items() for term in (key, *meant)}

        self._weights = [passage.weight for passage in passages]
        self._titles = [stems(passage.title) for passage in passages]
        self._pairs: list[set[tuple[str, str]]] = []
        self._strengths: dict[Term, dict[int, float]] = defaultdict(dict)
        texts = [stems(passage.text) for passage in passages]
        usual = sum(map(len, texts)) / max(len(texts), 1) or 1
        for place, (passage, text) in enumerate(zip(passages, texts, strict=True)):
            self._add(place, text, stems(passage.context), len(text) / usual)

        spelt = " ".join(part for passage in passages for part in passage[:3])
        known = " ".join([*other_names.values(), *(word for group in SYNONYMS for word in group)])
        self._spellings = sorted(set(words_in(f"{spelt} {known}")) - FILLER)
        self._stems = {stem(word) for word in self._spellings} | _FILLER

    def _add(self, place: int, text: Term, context: Term, length: float) -> None:
        title = self._titles[place]
        damping = SATURATION * (1 - LENGTH_MATTERS + LENGTH_MATTERS * length)
        strengths: dict[Term, float] = defaultdict(float)
        for term, count in Counter(self._indexed(text)).items():
            strengths[term] = count * (SATURATION + 1) / (count + damping)
        for words, worth in ((title, TITLE), (context, CONTEXT)):
            for term in set(self._indexed(words)):
                strengths[term] += worth
        for term, strength in strengths.items():
            self._strengths[term][place] = strength
        self._pairs.append({*pairwise(_telling(title)), *pairwise(_telling(text))})

    def _indexed(self, words: Term) -> list[Term]:
        """The words that are not filler, and the phrases that have a meaning of their own."""
        return [
            term
            for term in _terms(words)
            if (term[0] not in _FILLER if len(term) == 1 else term in self._phrases)
        ]

    def _rarity(self, term: Term) -> float:
        found = len(self._strengths.get(term, ()))
        return math.log(1 + (len(self._weights) - found + 0.5) / (found + 0.5))

    def _guess(self, typed: str) -> str:
        """The known word that an unknown one is a slip for, or the start of."""
        if len(typed) < 4 or not typed.isalpha():
            return typed
        allowed = 1 if len(typed) < 7 else 2
        near = [
            (count, -len(self._strengths.get((stem(word),), ())), word)
            for word in self._spellings
            if abs(len(word) - len(typed)) <= allowed
            and (word[0] in typed[:2] or word[1:] == typed[1:])
            and (count := slips(typed, word)) <= allowed
        ]
        begun = [word for word in self._spellings if word.startswith(typed)]
        return min(near)[2] if near else min(begun, key=len, default=typed)

    def ranked(self, question: str) -> list[int]:
        """The places of the passages that fit, best first."""
        typed = words_in(question)
        asked = tuple(stem(w if stem(w) in self._stems else self._guess(w)) for w in typed)
        guessed = set(asked) - set(stems(question))
        scores: dict[int, float] = defaultdict(float)
        covered: dict[str, float] = defaultdict(float)
        for term in dict.fromkeys(self._indexed(asked)):
            trust = GUESS if guessed.intersection(term) else 1.0
            best: dict[int, float] = defaultdict(float)
            # A rare synonym must not outweigh the common word that was asked.
            ceiling = self._rarity(term)
            for meant, share in (self._meanings.get(term, {}) | {term: 1.0}).items():
                worth = trust * share * min(self._rarity(meant), ceiling)
                for place, strength in self._strengths.get(meant, {}).items():
                    best[place] = max(best[place], worth * strength)
                for word in meant:
                    covered[word] = max(covered[word], trust * share)
            for place, score in best.items():
                scores[place] += score
        pairs = set(pairwise(_telling(asked)))
        for place in scores:
            title = _telling(self._titles[place])
            share = sum(covered[word] for word in title) / max(len(title), 1)
            scores[place] += WHOLE_TITLE * share**2
            for pair in pairs & self._pairs[place]:
                scores[place] += NEIGHBOURS * sum(self._rarity((word,)) for word in pair)
            scores[place] *= self._weights[place]
        least = WEAKEST * max(scores.values(), default=0)
        return sorted((p for p in scores if scores[p] >= least), key=lambda p: (-scores[p], p))
