"""Renders a sound to 16-bit mono samples, as a console's chip would play it."""

from __future__ import annotations

import itertools
import operator
from array import array
from collections.abc import Iterator

from ninepin._runtime.chips import Chip
from ninepin._runtime.consoles import Console
from ninepin._runtime.notes import Note, Sound, Voice

SAMPLE_RATE = 48_000
# Shared among the chip's voices, so that all of them at full volume stay under full scale.
PEAK = 31_000

_DUTY = {"square": 1 / 2, "quarter": 1 / 4, "eighth": 1 / 8}
_TRIANGLE = [step / 7.5 - 1 for step in (*range(8, 16), *range(15, -1, -1), *range(8))]

# A level from -1 to 1, and how many samples it lasts.
Steps = Iterator[tuple[float, float]]


def render(sound: Sound, console: Console) -> array[int]:
    samples_a_frame = round(SAMPLE_RATE / console.frames_a_second)
    mix = array("h", bytes(2 * sound.frames * samples_a_frame))
    for voice in sound.voices:
        samples = array("h")
        for note in voice.notes:
            _play(note, voice, console.chip, samples_a_frame, samples)
        mix[: len(samples)] = array("h", map(operator.add, mix, samples))
    return mix


def _noise(chip: Chip, hz: float) -> Steps:
    length = SAMPLE_RATE / chip.noise_hz(hz)
    # Any start but zero will do. This one skips the long runs that follow a single set bit.
    register = 0x5A3D
    while True:
        feedback = (register ^ register >> chip.noise_tap) & 1
        register = register >> 1 | feedback << (chip.noise_bits - 1)
        yield (1 if register & 1 else -1), length


def _steps(note: Note, voice: Voice, chip: Chip) -> Steps:
    if voice.wave == "noise":
        return _noise(chip, note.hz)
    if voice.wave == "triangle" and chip.has_waves:
        period = SAMPLE_RATE / chip.tone_hz(note.hz, divider=32)
        return itertools.cycle([(level, period / len(_TRIANGLE)) for level in _TRIANGLE])
    period = SAMPLE_RATE / chip.tone_hz(note.hz)
    duty = _DUTY[voice.wave] if chip.has_waves else 1 / 2
    # Centred on zero, so that a narrow pulse starts and ends without a thump.
    return itertools.cycle([(1, period * duty), (-duty / (1 - duty), period * (1 - duty))])


def _play(note: Note, voice: Voice, chip: Chip, samples_a_frame: int, out: array[int]) -> None:
    if not note.hz:
        out.frombytes(bytes(2 * note.frames * samples_a_frame))
        return
    steps = _steps(note, voice, chip)
    level, left = next(steps)
    for frame in range(note.frames):
        gain = PEAK / chip.voices * chip.levels[max(0, round(voice.volume - voice.fade * frame))]
        wanted = samples_a_frame
        while wanted:
            if whole := min(int(left), wanted):
                out.extend(array("h", (int(level * gain),)) * whole)
                left -= whole
                wanted -= whole
                continue
            # A sample that holds an edge is the mean of what it holds, which keeps aliasing down.
            total, room = 0.0, 1.0
            while left < room:
                total += level * left
                room -= left
                level, left = next(steps)
            out.append(int((total + level * room) * gain))
            left -= room
            wanted -= 1
