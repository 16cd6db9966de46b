"""A running battle: its players, seeded dice, undo, saves and replay."""
