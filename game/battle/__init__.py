"""A running battle: its seats, dice sources, session, undo, saves and replay."""
