"""The wheel, the spots and the money, with no picture and no I/O."""
