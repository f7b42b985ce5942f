"""Cards, hands and payoffs, with no picture and no I/O."""
