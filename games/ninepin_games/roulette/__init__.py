"""Double Zero: roulette for one or two, at the Intellivision's 159 by 96."""
