"""The screen for reading and searching the rules."""
