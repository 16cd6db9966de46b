"""What an action would do, shown before the player commits to it."""
