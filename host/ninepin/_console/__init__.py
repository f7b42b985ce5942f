"""The console under the TV: launcher, pause menu, settings and saved games, around a game."""

import ninepin._runtime  # noqa: F401  It quietens pygame, so it must come first.
