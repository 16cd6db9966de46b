"""What the player has selected, and what a click or a key would do."""
