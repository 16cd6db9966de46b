"""What a position is worth: threats, each side's plan, and the chance to win."""
