"""The main menu, the list of saves, and opening a battle from either."""
