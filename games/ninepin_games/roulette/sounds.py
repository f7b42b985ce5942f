"""The game's sounds, for the AY-3-8914's three voices."""

from ninepin.game import Sound, noise, tone

KEY = Sound(tone("A5:3", 13, fade=1))
ENTER = Sound(tone("E5:3 A5:5", 13, fade=1))
READY = Sound(tone("A5:4 C#6:4 E6:8", 13, fade=0.8))
REFUSED = Sound(tone("A2:6 -:2 A2:9", 14, fade=0.3))
CHIP = Sound(tone("2600:1 2100:2", 12, fade=3), noise("20000:2", 10, fade=4))

CLICK = Sound(noise("9000:2", 14, fade=8))
SKIP = Sound(tone("1900:3", 14, fade=3), noise("14000:2", 12, fade=6))
DROP = Sound(
    tone("700:2 420:3 -:2 560:2 -:2 500:2 -:1 470:2 -:1 450:4", 15, fade=2),
    noise("5000:4 -:3 7000:1 -:3 7000:1", 13, fade=3),
)

WIN = Sound(
    tone("D5:5 F#5:5 A5:5 D6:10 B5:5 D6:24", 14, fade=0.35),
    tone("D3:15 F#3:10 G3:5 D3:24", 13, fade=0.3),
)
LOSS = Sound(tone("F4:9 D4:18", 13, fade=0.4))
OUT = Sound(
    tone("D5:16 C#5:16 C5:16 B4:12 Bb4:12 A4:44", 13, fade=0.2),
    tone("Bb3:16 A3:16 Ab3:16 G3:24 D3:44", 13, fade=0.2),
)
BANK_BROKEN = Sound(
    tone("A5:6 A5:6 A5:6 D6:18 A5:6 B5:6 C#6:6 D6:12 E6:12 F#6:42", 14, fade=0.2),
    tone("F#5:6 F#5:6 F#5:6 A5:18 F#5:6 G5:6 G5:6 A5:12 C#6:12 D6:42", 12, fade=0.2),
    tone("D3:18 D3:18 A2:18 D3:12 A2:12 D3:42", 14, fade=0.15),
)
THEME = Sound(
    tone(
        "A4:8 D5:16 F#5:8 A5:16 F#5:8 B5:24 A5:16 F#5:8 "
        "G5:16 E5:8 C#5:16 E5:8 F5:8 F#5:8 A5:8 D6:48",
        15,
        fade=0.2,
    ),
    tone("-:8 D3:24 F#3:24 G3:24 F#3:24 E3:24 A2:24 A2:24 D3:48", 14, fade=0.2),
)

# The last is rendered first.
ALL = (BANK_BROKEN, OUT, LOSS, WIN, DROP, SKIP, CLICK, CHIP, REFUSED, READY, ENTER, KEY, THEME)
