"""The games that ship with Ninepin, a folder each."""
