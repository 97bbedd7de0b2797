"""What is drawn over a fight: plates, Rivers, dice, the order of turns, the ruler and the log."""
