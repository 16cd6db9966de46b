"""Going over a battle: how the chance to win moved, why, and what the warlord would have done."""
