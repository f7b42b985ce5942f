"""The table's sounds, for the 2A03."""

from ninepin.game import Sound, noise, tone

MOVE = Sound(tone("G5:2", 6, fade=3, wave="eighth"))
CHIP = Sound(tone("2900:1 -:1 2400:2", 12, fade=5, wave="quarter"), noise("55000:2", 7, fade=4))
SWEEP = Sound(noise("28000:3 14000:3 9000:4", 9, fade=2))
REFUSED = Sound(tone("C3:6 -:2 B2:10", 12, fade=0.4, wave="quarter"))

ROLL = Sound(noise("3500:7", 6, fade=0.7))
BOUNCE = Sound(tone("1700:3", 13, fade=4, wave="quarter"), noise("11000:2", 10, fade=5))
DROP = Sound(tone("900:2 -:2 760:2 -:1 700:4", 14, fade=3), tone("C3:5", 15, wave="triangle"))

WIN = Sound(
    tone("Eb5:5 G5:5 Bb5:5 C6:5 Eb6:26", 13, 0.4, "quarter"),
    tone("Eb3:10 Ab3:10 Eb3:20", 15, wave="triangle"),
)
LOSS = Sound(tone("Gb4:10 Eb4:20", 10, fade=0.4))
THEME = Sound(
    tone("Bb4:9 C5:5 Eb5:9 G5:19 F5:9 Eb5:5 C5:9 Eb5:36", 12, 0.3, "quarter"),
    tone("Eb3:14 G3:14 Bb3:14 Ab3:14 Bb2:9 Eb3:28", 15, wave="triangle"),
)

# The last is rendered first.
ALL = (LOSS, WIN, DROP, BOUNCE, ROLL, REFUSED, SWEEP, CHIP, MOVE, THEME)
