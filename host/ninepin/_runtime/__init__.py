"""Runs a game: seats, ticks, picture and sound."""

import os

# pygame otherwise greets on standard output, which scripts read as JSON.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
