"""A running battle: its players, seeded dice, session, undo, saves and replay."""
