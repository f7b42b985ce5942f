"""Max's Card Room: blackjack and five-card stud, at the ColecoVision's 256 by 192."""
