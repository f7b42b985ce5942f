"""Writes the shipped firmware to a board, through avrdude and the board's own bootloader."""
