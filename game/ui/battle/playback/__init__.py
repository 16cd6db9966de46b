"""Showing events in order: animations, the dice tray and the log."""
