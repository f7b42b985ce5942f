"""`ninepin learn`: from presses on an unknown adapter to a profile."""
