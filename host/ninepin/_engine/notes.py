"""Sounds as short lists of notes."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

Wave = Literal["square", "quarter", "eighth", "triangle", "noise"]

_SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}
_NOTE = re.compile(r"(?:([A-G])([#b]?)(\d)|([1-9]\d*)|-):(\d+)")


class Note(NamedTuple):
    hz: float
    """0 is a rest."""
    frames: int


class Voice(NamedTuple):
    notes: tuple[Note, ...]
    wave: Wave
    volume: int
    fade: float


class Sound:
    """Voices that start together."""

    def __init__(self, *voices: Voice) -> None:
        self.voices = voices

    @property
    def frames(self) -> int:
        return max(sum(note.frames for note in voice.notes) for voice in self.voices)


def tone(notes: str, volume: int = 13, fade: float = 0, wave: Wave = "square") -> Voice:
    """`notes` is like `C5:8 F#4:4 -:2 440:1`: a name, a rest or hertz, and a length in frames.

    Each note starts at `volume`, of 15, and loses `fade` a frame. Only the NES has `wave`.
    """
    return Voice(tuple(map(_note, notes.split())), wave, volume, fade)


def noise(notes: str, volume: int = 13, fade: float = 0) -> Voice:
    """As `tone`, but the hertz are the noise's shift rate."""
    return tone(notes, volume, fade, "noise")


@lru_cache(maxsize=1024)  # Tunes repeat their notes, and are all read as a game is imported.
def _note(text: str) -> Note:
    if not (match := _NOTE.fullmatch(text)):
        raise ValueError(f"{text!r} is not a note such as C5:8, 440:2 or -:4")
    letter, accidental, octave, hz, frames = match.groups()
    if not letter:
        return Note(float(hz or 0), int(frames))
    semitones = _SEMITONES_FROM_A[letter] + {"#": 1, "b": -1, "": 0}[accidental]
    return Note(440 * 2 ** (semitones / 12 + int(octave) - 4), int(frames))
