"""The parts of the replay viewer that show how a battle was won."""
