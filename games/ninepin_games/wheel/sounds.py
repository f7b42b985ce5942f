"""The show's sounds, for the 2A03's two pulses, its triangle and its noise."""

from ninepin.game import Sound, noise, tone

MOVE = Sound(tone("E6:2", 7, fade=3, wave="eighth"))
SELECT = Sound(tone("C6:3 G6:5", 10, fade=1.5, wave="quarter"))
TICK = Sound(tone("A5:4", 10, fade=2))
CLICK = Sound(noise("7000:2", 12, fade=7))
DING = Sound(tone("E6:22", 13, fade=0.6), tone("B6:14", 5, fade=0.4, wave="quarter"))
BUZZER = Sound(tone("A2:30", 13, 0.1, "quarter"), tone("Bb2:30", 12, 0.1, "quarter"))
BANKRUPT = Sound(tone(" ".join(f"{round(1300 * 0.93**step)}:1" for step in range(40)), 11))
FREE_SPIN = Sound(tone("F5:4 A5:4 C6:4 F6:4 C6:4 F6:14", 12, 0.7, "quarter"))

NEW_PUZZLE = Sound(
    tone("F5:7 C6:7 A5:7 D6:7 C6:24", 13, 0.5, "quarter"),
    tone("F3:14 Bb3:14 F3:18", 15, wave="triangle"),
)
_CLAPS = "28000:3 -:5 19000:3 -:4 " * 6
SOLVED = Sound(
    tone("C5:6 F5:6 A5:6 C6:12 A5:6 Bb5:12 D6:12 F6:36", 13, 0.3, "quarter"),
    tone("A4:6 C5:6 F5:6 A5:12 F5:6 F5:12 Bb5:12 A5:36", 8, 0.2),
    tone("F3:18 C3:18 Bb2:12 C3:12 F3:30", 15, wave="triangle"),
    noise(_CLAPS, 8, fade=2),
)
PRIZE = Sound(
    tone("F5:6 F5:6 F5:6 Bb5:18 G5:6 G5:6 G5:6 C6:18 D6:9 E6:9 F6:54", 14, 0.2, "quarter"),
    tone("D5:6 D5:6 D5:6 F5:18 E5:6 E5:6 E5:6 G5:18 Bb5:9 G5:9 A5:54", 9, 0.15),
    tone("Bb2:36 C3:36 G3:9 C3:9 F3:48", 15, wave="triangle"),
    noise(_CLAPS + _CLAPS[:48], 8, fade=2),
)
THEME = Sound(
    tone(
        "C5:8 F5:8 -:8 A5:8 G5:8 F5:8 C6:16 Bb5:8 D6:8 -:8 Bb5:8 A5:8 G5:8 A5:16 "
        "D5:8 G5:8 -:8 Bb5:8 A5:8 G5:8 D6:16 C6:8 E6:8 G6:8 E6:8 F6:8 -:8 F6:32",
        13,
        0.35,
        "quarter",
    ),
    tone(
        "-:8 A4:8 -:8 C5:8 -:8 A4:8 F5:16 -:8 F5:8 -:8 D5:8 -:8 C5:8 F5:16 "
        "-:8 Bb4:8 -:8 D5:8 -:8 Bb4:8 Bb5:16 -:8 G5:8 Bb5:8 G5:8 A5:8 -:8 A5:32",
        8,
        0.3,
    ),
    tone(
        "F3:12 -:4 C3:12 -:4 F3:12 -:4 A3:12 -:4 Bb2:12 -:4 D3:12 -:4 F3:12 -:4 D3:12 -:4 "
        "G3:12 -:4 D3:12 -:4 G3:12 -:4 Bb2:12 -:4 C3:12 -:4 C3:12 -:4 F3:8 -:8 F2:24",
        15,
        wave="triangle",
    ),
    noise("4700:8 55000:8 " * 15, 7, fade=2),
)

# The last is rendered first.
ALL = (
    PRIZE,
    SOLVED,
    NEW_PUZZLE,
    FREE_SPIN,
    BANKRUPT,
    BUZZER,
    DING,
    CLICK,
    TICK,
    SELECT,
    MOVE,
    THEME,
)
