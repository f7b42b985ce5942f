"""`ninepin doctor`: explains the set-up, and changes none of it."""
