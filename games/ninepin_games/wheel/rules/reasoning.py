"""How the computer plays. It gets what a viewer sees and a vocabulary, and never the answer."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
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

# One list of words for each weight, each by length, with a line end before and after every word.
Vocabulary = Sequence[Mapping[int, str]]


class Clues(NamedTuple):
    board: str
    used: frozenset[str]
    wrong_guesses: frozenset[str]


@dataclass(frozen=True)
class Skill:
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


def index_words(words: Sequence[str]) -> dict[int, str]:
    by_length: dict[int, list[str]] = {}
    for word in words:
        by_length.setdefault(len(word), []).append(word)
    return {length: "\n" + "\n".join(each) + "\n" for length, each in by_length.items()}


class Mind:
    def __init__(self, level: int, vocabulary: Vocabulary, below: Callable[[int], int]) -> None:
        self._skill = SKILLS[level]
        self._vocabulary = vocabulary[: self._skill.word_lists]
        self._below = below
        self._fitting = lru_cache(maxsize=64)(self._find_fitting)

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
            fitting = self._fitting(pattern, clues.used) if BLANK in pattern else []
            total = sum(weight for _, weight in fitting) + UNKNOWN_WEIGHT
            found: Counter[str] = Counter()
            for word, weight in fitting:
                for letter in LETTERS.intersection(word) - clues.used:
                    found[letter] += weight
            for letter, weight in found.items():
                absent[letter] *= 1 - weight / total
        return {letter: 1 - chance for letter, chance in absent.items()}

    def _find_fitting(self, pattern: str, used: frozenset[str]) -> list[tuple[str, int]]:
        """The words that fit, likeliest first. A blank cannot be a letter that has been called."""
        shape = re.compile("\n(" + pattern.replace(BLANK, f"[^\n'{''.join(used)}]") + ")(?=\n)")
        fitting = []
        for words, weight in zip(self._vocabulary, WEIGHTS, strict=False):
            found = shape.findall(words.get(len(pattern), ""))
            # An even sample keeps a nearly empty board from costing a frame.
            step = len(found) // MOST_CANDIDATES + 1
            fitting += [(word, weight * step) for word in found[::step]]
        stem, apostrophe, ending = pattern.partition("'")
        if apostrophe and (ending == "S" or (ending == BLANK and "S" not in used)):
            fitting += [(f"{word}'S", weight) for word, weight in self._fitting(stem, used)]
        return fitting
