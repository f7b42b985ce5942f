"""How the computer plays. It gets what a viewer sees and a vocabulary, and never the answer."""

import itertools
import re
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from ninepin_games.wheel.rules.puzzle import BLANK, CONSONANTS, LETTERS, VOWELS

BY_FREQUENCY = "ETAOINSRHLDCUMFPGWYBVKXJQZ"
# How much likelier a word of each list is than one of the last.
WEIGHTS = (40, 8, 1)
# The weight left for names and other words that no list has.
UNKNOWN_WEIGHT = 0.3
MOST_CANDIDATES = 120
_WORD = re.compile(r"[A-Z_]+(?:'[A-Z_]+)?")

# One list of words for each weight, each by length and run together, so that a slice is a column.
Vocabulary = Sequence[Mapping[int, bytes]]


class Clues(NamedTuple):
    board: str
    used: frozenset[str]
    wrong_guesses: frozenset[str]


class Skill(NamedTuple):
    word_lists: int
    reads_the_board: bool
    """Whether the words that would fit guide its choice of letters."""
    letters_in_mind: int
    """It picks any of this many best letters."""
    shown_to_solve: float
    """It does not try until this share of the letters shows, which gives people their chance."""


SKILLS = {
    1: Skill(word_lists=2, reads_the_board=False, letters_in_mind=14, shown_to_solve=0.9),
    2: Skill(word_lists=3, reads_the_board=False, letters_in_mind=4, shown_to_solve=0.72),
    3: Skill(word_lists=3, reads_the_board=True, letters_in_mind=1, shown_to_solve=0.5),
}
SURE_ENOUGH = 0.55


def index_words(words: Sequence[bytes]) -> dict[int, bytes]:
    by_length = itertools.groupby(sorted(words, key=len), key=len)
    return {length: b"".join(each) for length, each in by_length}


@lru_cache(maxsize=64)
def _test_for(shown: str, used: frozenset[str]) -> bytes:
    """A table that turns what may stand there into 1. A blank cannot be a letter already called."""
    table = bytearray(256)
    for allowed in LETTERS - used if shown == BLANK else shown:
        table[ord(allowed)] = 1
    return bytes(table)


def _places_that_fit(words: bytes, pattern: str, used: frozenset[str]) -> list[int]:
    """It tests a whole column of letters at a time, which is far quicker than word by word."""
    length, fits = len(pattern), -1
    for at, shown in enumerate(pattern):
        fits &= int.from_bytes(words[at::length].translate(_test_for(shown, used)))
    places = range(0, len(words), length)
    return list(itertools.compress(places, fits.to_bytes(len(places))))


class Mind:
    def __init__(self, level: int, vocabulary: Vocabulary, below: Callable[[int], int]) -> None:
        self._skill = SKILLS[level]
        self._vocabulary = vocabulary[: self._skill.word_lists]
        self._below = below
        self._fitting = lru_cache(maxsize=64)(self._find_fitting)
        self._odds_in = lru_cache(maxsize=64)(self._find_odds_in)

    def letter(self, clues: Clues, allowed: Collection[str]) -> str:
        ranked = [each for each in BY_FREQUENCY if each in allowed and each not in clues.used]
        if self._skill.reads_the_board:
            odds = self._letter_odds(clues)
            ranked.sort(key=lambda each: -odds[each])
        return ranked[self._below(min(len(ranked), self._skill.letters_in_mind))]

    def wants_vowel(self, clues: Clues) -> bool:
        unused = VOWELS - clues.used
        if not unused or not self._skill.reads_the_board:
            return bool(unused) and self._below(3) == 0
        odds = self._letter_odds(clues)
        best_vowel, best_consonant = (
            max(odds[each] for each in kind) for kind in (unused, CONSONANTS)
        )
        return best_consonant < 0.85 and best_vowel > best_consonant + 0.1

    def answer(self, clues: Clues) -> str | None:
        """The whole puzzle, if it is sure enough to try."""
        blanks, shown = clues.board.count(BLANK), sum(map(LETTERS.__contains__, clues.board))
        if shown < self._skill.shown_to_solve * (shown + blanks):
            return None
        guess, sureness = self._read(clues, dither=False)
        return guess if sureness >= SURE_ENOUGH and guess not in clues.wrong_guesses else None

    def guess(self, clues: Clues) -> str:
        """Its best try, however unsure, and another if that one has failed."""
        best, _ = self._read(clues, dither=False)
        return best if best not in clues.wrong_guesses else self._read(clues, dither=True)[0]

    def _read(self, clues: Clues, dither: bool) -> tuple[str, float]:
        sureness = 1.0
        spare = [each for each in BY_FREQUENCY if each not in clues.used]

        def fill(match: re.Match[str]) -> str:
            nonlocal sureness
            if BLANK not in match[0]:
                return match[0]
            fitting = self._fitting(match[0], clues.used)
            if not fitting:
                sureness = 0
                return re.sub(BLANK, lambda _: spare[self._below(min(len(spare), 4))], match[0])
            word, weight = fitting[self._below(min(len(fitting), 4)) if dither else 0]
            sureness *= weight / (sum(each for _, each in fitting) + UNKNOWN_WEIGHT)
            return word

        return _WORD.sub(fill, clues.board), sureness

    def _letter_odds(self, clues: Clues) -> dict[str, float]:
        """The chance that each letter is somewhere among the blanks."""
        absent = dict.fromkeys(LETTERS, 1.0)
        for pattern in _WORD.findall(clues.board):
            if BLANK in pattern:
                for letter, chance in self._odds_in(pattern, clues.used).items():
                    absent[letter] *= 1 - chance
        return {letter: 1 - chance for letter, chance in absent.items()}

    def _find_odds_in(self, pattern: str, used: frozenset[str]) -> dict[str, float]:
        fitting = self._fitting(pattern, used)
        total = sum(weight for _, weight in fitting) + UNKNOWN_WEIGHT
        found: Counter[str] = Counter()
        for weight, alike in itertools.groupby(fitting, key=lambda each: each[1]):
            counts = Counter(itertools.chain.from_iterable([set(word) for word, _ in alike]))
            found.update({letter: count * weight for letter, count in counts.items()})
        return {letter: found[letter] / total for letter in LETTERS - used}

    def _find_fitting(self, pattern: str, used: frozenset[str]) -> list[tuple[str, int]]:
        """The words that fit, likeliest first."""
        fitting, length = [], len(pattern)
        for by_length, weight in zip(self._vocabulary, WEIGHTS, strict=False):
            words = by_length.get(length, b"")
            found = _places_that_fit(words, pattern, used)
            # An even sample keeps a nearly empty board from costing a frame.
            step = len(found) // MOST_CANDIDATES + 1
            fitting += [(words[at : at + length].decode(), weight * step) for at in found[::step]]
        stem, apostrophe, ending = pattern.partition("'")
        if apostrophe and (ending == "S" or (ending == BLANK and "S" not in used)):
            fitting += [(f"{word}'S", weight) for word, weight in self._fitting(stem, used)]
        return fitting
