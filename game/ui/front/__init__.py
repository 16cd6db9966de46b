"""The screens round a battle: the menu, set-up, saves and the rules."""
