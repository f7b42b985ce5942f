"""Where pad states come from."""
