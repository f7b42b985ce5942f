"""Puzzles, the wheel, packs and the computer's reasoning, with no picture and no I/O."""
