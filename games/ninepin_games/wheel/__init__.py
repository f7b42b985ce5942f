"""Letter Spin: a wheel and word-puzzle show, at the NES's 256 by 240."""
