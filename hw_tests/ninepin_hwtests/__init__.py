"""The shipped firmware in a simulated chip, with pads modelled pin by pin."""
